# The bundled model's second stage, on model-written data alone.
#   node experiments/bundled/widen-actions.js runs/stage1 runs/widened
#   parakeep train data --recipe experiments/bundled/stage2.yaml --from runs/widened --out runs/stage2
version: 1
bothWays: true
data:
  - { file: written/train.tsv, columns: [original, light], share: 22 }
  - { file: written/train.tsv, columns: [original, heavy], share: [8, 4] }
  - { file: written/prose.train.tsv, share: 22 }
  - { file: written/news.train.tsv, share: 9 }
  - { file: written/faithful.train.tsv, share: 8 }
  - { file: written/short.train.tsv, columns: [original, light, heavy], share: 8 }
  - { file: written/senses.train.tsv, kind: substitutes, bothWays: false, share: 18 }
  - { file: written/substitutes.train.tsv, kind: substitutes, bothWays: false, share: 8 }
valid: { file: written/valid.tsv, columns: [original, light] }

mix: { gold: 0.15, copy: 0.01, optional: 0.44, partial: 0.4 }
sentinels: 0.12

steps: 4800
batch: 32
learningRate: 0.005
warmup: 30
dropout: 0
rank: 32
shortlist: 900
validateEvery: 800
validPairs: 300
