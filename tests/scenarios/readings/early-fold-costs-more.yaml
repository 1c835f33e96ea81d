rules:
  extends: argentino
  fold: {before_envido: 1}
cases:
  - name: while envido is open
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: mazo
    expect: {score: [0, 2]}
  - name: to a truco that envido could answer
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: truco mazo
    expect: {score: [2, 0]}
  - name: not once envido is played
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: envido no_quiero mazo
    expect: {score: [1, 1]}
  - name: not in the second trick
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: 1e 5o mazo
    expect: {score: [0, 1]}
  - name: not after an accepted truco
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: truco quiero mazo
    expect: {score: [0, 2]}
