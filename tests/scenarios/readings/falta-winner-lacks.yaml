rules:
  extends: argentino
  chants: {envido: {calls: {falta_envido: {accepted: winner_lacks}}}}
cases:
  - name: it wins the match from behind
    score: [3, 20]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [30, 20]}
