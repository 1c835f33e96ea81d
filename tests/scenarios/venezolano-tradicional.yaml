rules: venezolano-tradicional
cases:
  - name: a tied second trick goes to the first winner
    deal: ["4e 3o 5c", "2b 3c 5o"]
    turn_up: 6b
    moves: 4e 2b 3c 3o
    expect: {score: [0, 1]}
  - name: after a tied first trick each plays their best card
    deal: ["3e 4o 2c", "3b 6c 7o"]
    turn_up: 6b
    moves: 3e 3b
    expect: {legal: [2c, truco, mazo]}
    then:
      - {moves: "2c", expect: {legal: [7o, truco, mazo]}}
      - {moves: "7o", expect: {score: [0, 1]}}
  - name: two covered cards tie
    deal: ["1e 7o 4c", "3b 2c 5o"]
    turn_up: 6b
    moves: 1e_down 3b_down
    expect: {turn: 0, allowed: [7o], refused: [4c]}
  - name: envido is raised by any number
    deal: ["7b 5b 1o", "12e 11e 2o"]
    turn_up: 6b
    moves: envido piedras_5 quiero
    expect: {score: [7, 0]}
  - name: a declined raise pays the calls before it
    deal: ["7b 5b 1o", "12e 11e 2o"]
    turn_up: 6b
    moves: envido piedras_5 piedras_1 no_quiero
    expect: {score: [7, 0]}
  - name: but not past the target
    deal: ["7b 5b 1o", "12e 11e 2o"]
    turn_up: 6b
    moves: envido
    expect: {allowed: [piedras_1, piedras_22], refused: [piedras_23]}
  - name: a holder sings, or says a ley
    deal: ["7o 6o 12o", "1e 7c 4b"]
    turn_up: 6b
    expect: {legal: [flor, a_ley]}
    then:
      - {moves: "a_ley 7o 4b", expect: {score: [0, 0], legal: [flor]}}
      - {moves: "flor", expect: {score: [3, 0]}}
  - name: an envido brings out a flor that was a ley
    deal: ["7o 6o 12o", "1e 7c 4b"]
    turn_up: 6b
    moves: a_ley 7o envido
    expect: {score: [3, 0], turn: 1, refused: [envido]}
  - name: a ley may be a bluff
    deal: ["7b 5b 1o", "12e 11e 2o"]
    turn_up: 6b
    moves: a_ley
    expect: {refused: [a_ley, flor]}
    then:
      - {moves: "5b envido quiero", expect: {score: [2, 0]}}
