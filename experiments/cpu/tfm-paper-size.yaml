# TFM* at the paper's size, with the warm-up and the rate rescaled to a run of about two hours on one core.
version: 1
network:
  type: transformer
  encoder: { layers: 3, width: 450, heads: 9, feedForwardWidth: 1024 }
  decoder: { layers: 3, width: 450, heads: 9, feedForwardWidth: 1024 }
vocabulary: used
decoding: { beam: 8 }
precision: float32

steps: 6000
batch: 64
learningRate: 0.0007
warmup: 500
dropout: 0.1
shortlist: 1000
validateEvery: 1500
