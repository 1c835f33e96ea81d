rules:
  extends: argentino-flor
  chants: {flor: {sung: own_turn}}
cases:
  - name: nothing is sung until the holder is on turn
    deal: ["1e 7o 4c", "7b 6b 12b"]
    expect: {score: [0, 0], refused: [flor, "1:flor"]}
    then:
      - {moves: "4c", expect: {legal: [flor]}}
      - {moves: "flor", expect: {score: [0, 3], legal: [7b, 6b, 12b, truco, mazo]}}
  - name: a flor voids an envido
    deal: ["1e 7o 4c", "7b 6b 12b"]
    moves: envido
    expect: {score: [0, 3], turn: 0, refused: [envido]}
  - name: a flor comes before the answer to a truco
    deal: ["1e 7o 4c", "7b 6b 12b"]
    moves: truco
    expect: {score: [0, 3], turn: 1, legal: [quiero, no_quiero, retruco, mazo]}
  - name: the first flor brings out the other
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: flor
    expect: {turn: 1}
    then:
      - {moves: "quiero", expect: {score: [3, 0], turn: 0}}
