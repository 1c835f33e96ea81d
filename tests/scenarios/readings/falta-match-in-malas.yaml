rules:
  extends: argentino
  chants: {envido: {calls: {falta_envido: {accepted: {in_malas: match, otherwise: leader_lacks}}}}}
cases:
  - name: in the malas it wins the match
    score: [3, 14]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [30, 14]}
  - name: in the buenas it is the usual one
    score: [3, 15]
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: falta_envido quiero
    expect: {score: [18, 15]}
