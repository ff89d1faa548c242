# Stage 2: more of the same pairs, with more dropout and fewer marks.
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

bothWays: true
mix: { gold: 0.15, optional: 0.85 }

steps: 2000
batch: 256
muonRate: 0.008
learningRate: 0.002
warmup: 40
dropout: 0.15
shortlist: 1000
validateEvery: 400
validPairs: 1000
