rules: ../../../docs/cookbook/envido-sin-limite.yaml
cases:
  - name: four pay eight
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: envido envido envido envido quiero
    expect: {score: [8, 0]}
