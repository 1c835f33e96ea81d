rules:
  extends: argentino
  chants: {envido: {calls: {falta_envido: {accepted: {in_malas: leader_lacks_malas, otherwise: leader_lacks}}}}}
cases:
  - name: in the malas it is what the leader lacks to 15
    score: [3, 11]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [7, 11]}
  - name: in the buenas it is the usual one
    score: [3, 20]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [13, 20]}
