# LSTM*, reduced to about a quarter of an hour on one core.
version: 1
network: { type: lstm, width: 192, encoderLayers: 2 }
teacherForcing: 0.5
decoding: { beam: 1 }
vocabulary: used
precision: float32

steps: 2500
batch: 64
learningRate: 0.008
warmup: 250
# Few pairs are seen twice, so there is nothing for dropout to prevent.
dropout: 0
shortlist: 600
validateEvery: 625
