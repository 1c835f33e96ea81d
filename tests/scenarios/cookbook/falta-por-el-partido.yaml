rules: ../../../docs/cookbook/falta-por-el-partido.yaml
cases:
  - name: even from behind
    score: [0, 20]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {winner: 0}
