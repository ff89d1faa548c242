# The paper's LSTM*, at its size and with its schedule.
version: 1
network: { type: lstm, width: 450, encoderLayers: 3 }
teacherForcing: 0.5
decoding: { beam: 1 }

epochs: 256
batch: 64
learningRate: 0.00005
beta2: 0.999
warmup: 5000
weightDecay: 0.01
clip: 1
dropout: 0.1
precision: float32

# Once an epoch of 100,000 pairs, on the whole validation split.
validateBy: ibleu
validateEvery: 1563
validPairs: 4000
patience: 32
