# TFM*, reduced to about a quarter of an hour on two cores.
version: 1
network:
  type: transformer
  encoder: { layers: 2, width: 256, heads: 4, feedForwardWidth: 512 }
  decoder: { layers: 2, width: 256, heads: 4, feedForwardWidth: 512 }
decoding: { beam: 8 }
vocabulary: used
precision: float32

steps: 1700
batch: 64
learningRate: 0.0008
warmup: 170
# Few pairs are seen twice, so there is nothing for dropout to prevent.
dropout: 0
shortlist: 600
validateEvery: 425
