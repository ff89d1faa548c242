# The paper's whole grid, at its sizes, with its schedule and its five seeds. It is for a cluster:
#   parakeep experiment experiments/paper/grid.yaml --data SPLITS --slurm | sbatch
version: 1
about: The paper's own sizes, schedule and seeds, on the whole test splits.
seeds: [0, 1, 2, 3, 4]
cells:
  - { name: quora1-copy, model: Copy, data: quora1, baseline: copy }
  - { name: quora1-lookup, model: Lookup, data: quora1, baseline: lookup }
  - { name: quora1-lstm, model: LSTM, data: quora1, recipe: lstm.yaml, with: &plain { network: { actions: none } } }
  - { name: quora1-lstm-star, model: LSTM*, data: quora1, recipe: lstm.yaml }
  - { name: quora1-tfm, model: TFM, data: quora1, recipe: tfm.yaml, with: *plain }
  - { name: quora1-tfm-star, model: TFM*, data: quora1, recipe: tfm.yaml, actions: &all [random, keep, change, optional, oracle], cases: true }
  - { name: quora1-tfmem, model: TFMEM, data: quora1, recipe: tfmem.yaml, with: *plain }
  - { name: quora1-tfmem-star, model: TFMEM*, data: quora1, recipe: tfmem.yaml }

  - { name: quora2-copy, model: Copy, data: quora2, baseline: copy }
  - { name: quora2-lookup, model: Lookup, data: quora2, baseline: lookup }
  - { name: quora2-lstm, model: LSTM, data: quora2, recipe: lstm.yaml, with: *plain }
  - { name: quora2-lstm-star, model: LSTM*, data: quora2, recipe: lstm.yaml }
  - { name: quora2-tfm, model: TFM, data: quora2, recipe: tfm.yaml, with: *plain }
  - { name: quora2-tfm-star, model: TFM*, data: quora2, recipe: tfm.yaml, actions: *all }
  - { name: quora2-tfmem, model: TFMEM, data: quora2, recipe: tfmem.yaml, with: *plain }
  - { name: quora2-tfmem-star, model: TFMEM*, data: quora2, recipe: tfmem.yaml }

  # An epoch of Twitter is 110,000 pairs.
  - { name: twitter-copy, model: Copy, data: twitter, baseline: copy }
  - { name: twitter-lookup, model: Lookup, data: twitter, baseline: lookup }
  - { name: twitter-lstm, model: LSTM, data: twitter, recipe: lstm.yaml, with: { network: { actions: none }, validateEvery: 1719 } }
  - { name: twitter-lstm-star, model: LSTM*, data: twitter, recipe: lstm.yaml, with: { validateEvery: 1719 } }
  - { name: twitter-tfm, model: TFM, data: twitter, recipe: tfm.yaml, with: { network: { actions: none }, validateEvery: 1719 } }
  - { name: twitter-tfm-star, model: TFM*, data: twitter, recipe: tfm.yaml, with: { validateEvery: 1719 }, actions: *all }
  - { name: twitter-tfmem, model: TFMEM, data: twitter, recipe: tfmem.yaml, with: { network: { actions: none }, validateEvery: 1719 } }
  - { name: twitter-tfmem-star, model: TFMEM*, data: twitter, recipe: tfmem.yaml, with: { validateEvery: 1719 } }

  # Figure 4 and Table 4
  - { name: quora1-mix-90-0-10, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 90, optional: 10 } } }
  - { name: quora1-mix-80-0-20, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 80, optional: 20 } } }
  - { name: quora1-mix-70-0-30, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 70, optional: 30 } } }
  - { name: quora1-mix-60-0-40, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 60, optional: 40 } } }
  - { name: quora1-mix-50-0-50, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 50, optional: 50 } } }
  - { name: quora1-mix-40-0-60, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 40, optional: 60 } } }
  - { name: quora1-mix-30-0-70, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 30, optional: 70 } } }
  - { name: quora1-mix-20-0-80, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 20, optional: 80 } } }
  - { name: quora1-mix-10-0-90, model: TFM*, data: quora1, recipe: tfm.yaml, with: { mix: { gold: 10, optional: 90 } } }
