# LSTM*, reduced to about a quarter of an hour on two cores.
version: 1
network: { type: lstm, width: 192, encoderLayers: 2 }
teacherForcing: 0.5
decoding: { beam: 1 }
vocabulary: used
precision: float32

steps: 1700
batch: 64
learningRate: 0.004
warmup: 170
# Few pairs are seen twice, so there is nothing for dropout to prevent.
dropout: 0
shortlist: 600
validateEvery: 425
