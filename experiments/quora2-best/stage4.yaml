# Stage 4: the pairs that swapped-pairs.js makes, of which it sees about two thirds.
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

minChange: 0.1
mix: { gold: 0.05, optional: 0.95 }

steps: 640
batch: 256
muonRate: 0.004
learningRate: 0.0012
warmup: 20
dropout: 0.15
shortlist: 1000
validateEvery: 640
validPairs: 1000
