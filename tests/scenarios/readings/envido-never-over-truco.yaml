rules:
  extends: argentino
  chants: {envido: {over_truco: never}}
cases:
  - name: a truco closes envido
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: truco
    expect: {legal: [quiero, no_quiero, retruco, mazo]}
