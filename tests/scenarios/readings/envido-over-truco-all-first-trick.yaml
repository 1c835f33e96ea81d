rules:
  extends: argentino
  chants: {envido: {over_truco: first_trick}}
cases:
  - name: a player who has laid a card may answer with envido
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: 5b truco envido quiero
    expect: {score: [2, 0], turn: 0}
  - name: but not in the second trick
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: 5b 11e truco
    expect: {refused: [envido]}
