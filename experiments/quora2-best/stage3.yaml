# Stage 3: one pass over the pairs that lone-pairs.js picks, without near-copies.
version: 1
network:
  type: transformer
  encoder: { layers: 3, width: 256, heads: 4, feedForwardWidth: 1024 }
  decoder: { layers: 3, width: 256, heads: 4, feedForwardWidth: 1024 }
  norm: pre
  tiedEmbeddings: true
  pointer: true
vocabulary: used
decoding: { method: consensus, beam: 8 }
precision: int8

minChange: 0.2
mix: { gold: 0.15, optional: 0.85 }

steps: 110
batch: 256
muonRate: 0.003
learningRate: 0.001
warmup: 10
dropout: 0.15
shortlist: 1000
validateEvery: 400
validPairs: 1000
