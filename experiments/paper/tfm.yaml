# The paper's TFM*, at its size and with its schedule.
version: 1
network:
  type: transformer
  encoder: { layers: 3, width: 450, heads: 9, feedForwardWidth: 1024 }
  decoder: { layers: 3, width: 450, heads: 9, feedForwardWidth: 1024 }
decoding: { beam: 8 }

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
