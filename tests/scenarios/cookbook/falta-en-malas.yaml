rules: ../../../docs/cookbook/falta-en-malas.yaml
cases:
  - name: at 3 to 11 it pays four
    score: [3, 11]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [7, 11]}
