rules: ../../../docs/cookbook/dos-reales.yaml
cases:
  - name: two pay six
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: real_envido real_envido quiero
    expect: {score: [6, 0]}
