# The bundled model's first stage. DATA is a folder that holds general/ and written/ (see model/README.md).
#   parakeep train DATA --recipe experiments/bundled/stage1.yaml --out runs/stage1
version: 1
from: google-t5/t5-small
# Drops the pieces that the data uses least, which are mostly German, French and Romanian.
vocabulary: 24000

bothWays: true
# Public pairs that barely differ would teach copying, and those that lose a name, number or negation would teach that.
minChange: 0.2
sameFacts: true
# Each share moves from its first value to its second over the run, so that training ends on written/.
data:
  - { file: written/train.tsv, columns: [original, light, heavy], share: [36, 84], minChange: 0, sameFacts: false }
  - { file: written/substitutes.train.tsv, kind: substitutes, share: 12, minChange: 0, sameFacts: false }
  - { file: general/biscope_essay.tsv, share: [15, 1] }
  - { file: general/tatoeba.tsv, share: [13, 1] }
  - { file: general/biscope_creative.tsv, share: [7, 0] }
  - { file: general/l2r.tsv, share: [6, 2] }
  - { file: general/sgd_dialogue.tsv, share: [4, 0] }
  - { file: general/sugarcrepe_pp.tsv, share: [3, 0] }
  - { file: general/bible_web_bsb.tsv, share: [2, 0] }
  - { file: general/sgdx.tsv, share: [2, 0] }
valid: { file: written/valid.tsv, columns: [original, light, heavy] }

mix: { gold: 0.15, copy: 0.01, optional: 0.44, partial: 0.4 }
sentinels: 0.12

steps: 3600
batch: 32
learningRate: 0.006
warmup: 30
# Hardly any pair is seen twice, so there is nothing for dropout to prevent.
dropout: 0
rank: 32
shortlist: 900
validateEvery: 400
validPairs: 300
