# TFMEM*, reduced. BERT's embeddings fix the encoder's width, so it has one layer.
version: 1
network:
  type: transformer
  encoder: { layers: 1, width: 768, heads: 12, feedForwardWidth: 512 }
  decoder: { layers: 2, width: 256, heads: 4, feedForwardWidth: 512 }
bertEmbeddings: true
decoding: { beam: 8 }
vocabulary: used
precision: float32

steps: 2500
batch: 64
learningRate: 0.001
warmup: 250
# Few pairs are seen twice, so there is nothing for dropout to prevent.
dropout: 0
shortlist: 600
validateEvery: 625
