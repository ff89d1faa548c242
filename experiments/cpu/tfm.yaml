# TFM*, reduced to about a quarter of an hour on one core.
version: 1
network:
  type: transformer
  encoder: { layers: 2, width: 256, heads: 4, feedForwardWidth: 512 }
  decoder: { layers: 2, width: 256, heads: 4, feedForwardWidth: 512 }
decoding: { beam: 8 }
vocabulary: used
precision: float32

steps: 2500
batch: 64
learningRate: 0.0015
warmup: 250
# Few pairs are seen twice, so there is nothing for dropout to prevent.
dropout: 0
shortlist: 600
validateEvery: 625
