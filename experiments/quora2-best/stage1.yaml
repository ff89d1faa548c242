# Stage 1 of our best model, from nothing on the training split of Quora2. docs/paper.md has the commands.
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
# Few copies, since plain beam search copies too much as it is.
mix: { gold: 0.25, copy: 0.01, optional: 0.74 }

steps: 2400
batch: 256
muonRate: 0.012
learningRate: 0.004
warmup: 60
dropout: 0.1
shortlist: 1000
validateEvery: 400
validPairs: 1000
