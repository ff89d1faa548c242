# What two cores can do in about eight hours. docs/paper.md has the commands, stage by stage.
version: 1
about: >
  These runs are far shorter than the paper's, which go on for up to 256 epochs, so they do not test its figures. The
  warm-up and the learning rate are rescaled to each run's length. The `full` run has the paper's layers and widths, with
  embeddings only for the pieces that its data uses. The `small` runs are reduced models, on equal numbers of pairs.
  `best` is our own design, trained from nothing on Quora2's training split.
rows: 2000
cells:
  - { name: full-quora1-tfm-star, model: TFM*, data: quora1, recipe: tfm-paper-size.yaml, rows: 10000, actions: &all [random, keep, change, optional, oracle], cases: true }
  - { name: full-quora1-copy, model: Copy, data: quora1, baseline: copy, rows: 10000 }
  - { name: full-quora1-lookup, model: Lookup, data: quora1, baseline: lookup, rows: 10000 }

  - { name: small-quora1-copy, model: Copy, data: quora1, baseline: copy }
  - { name: small-quora1-lookup, model: Lookup, data: quora1, baseline: lookup }
  - { name: small-quora1-tfm, model: TFM, data: quora1, recipe: tfm.yaml, with: &plain { network: { actions: none } } }
  - { name: small-quora1-tfm-star, model: TFM*, data: quora1, recipe: tfm.yaml, seeds: [0, 1, 2], actions: *all }
  - { name: small-quora1-lstm, model: LSTM, data: quora1, recipe: lstm.yaml, with: *plain }
  - { name: small-quora1-lstm-star, model: LSTM*, data: quora1, recipe: lstm.yaml }
  - { name: small-quora1-tfmem, model: TFMEM, data: quora1, recipe: tfmem.yaml, with: *plain }
  - { name: small-quora1-tfmem-star, model: TFMEM*, data: quora1, recipe: tfmem.yaml }
  - { name: small-quora1-mix-90-0-10, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 90, optional: 10 } } }
  - { name: small-quora1-mix-50-0-50, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 50, optional: 50 } } }
  - { name: small-quora1-mix-20-0-80, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 20, optional: 80 } } }

  - { name: small-quora2-copy, model: Copy, data: quora2, baseline: copy }
  - { name: small-quora2-lookup, model: Lookup, data: quora2, baseline: lookup }
  - { name: small-quora2-tfm, model: TFM, data: quora2, recipe: tfm.yaml, with: *plain }
  - { name: small-quora2-tfm-star, model: TFM*, data: quora2, recipe: tfm.yaml, actions: *all }

  - { name: small-twitter-copy, model: Copy, data: twitter, baseline: copy }
  - { name: small-twitter-lookup, model: Lookup, data: twitter, baseline: lookup }
  - { name: small-twitter-tfm, model: TFM, data: twitter, recipe: tfm.yaml, with: *plain }
  - { name: small-twitter-tfm-star, model: TFM*, data: twitter, recipe: tfm.yaml, actions: *all }
  - { name: small-twitter-clean-lookup, model: Lookup, data: twitter, baseline: lookup, train: train-clean.tsv }
  - { name: small-twitter-clean-tfm-star, model: TFM*, data: twitter, train: train-clean.tsv, recipe: tfm.yaml }

  - { name: best-quora2-copy, model: Copy, data: quora2, baseline: copy, rows: 20000 }
  - { name: best-quora2-lookup, model: Lookup, data: quora2, baseline: lookup, rows: 20000 }
  - { name: best-quora2-model, model: Best, data: quora2, folder: ../quora2-best, rows: 20000, decodings: [beam, consensus] }
