rules:
  extends: argentino-pica-pica
  duels: {payouts: {falta_envido: 6}}
cases:
  - name: in a duel the falta is six
    score: [6, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: falta_envido quiero
    expect: {score: [12, 0]}
  - name: in an ordinary hand it is the usual one
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: falta_envido quiero
    expect: {score: [0, 30]}
