rules:
  extends: argentino
  chants: {envido: {calls: {falta_envido: {accepted: 10}}}}
cases:
  - name: it pays ten whatever the score
    score: [3, 27]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [13, 27]}
