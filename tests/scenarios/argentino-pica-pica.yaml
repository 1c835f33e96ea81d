rules: argentino-pica-pica
cases:
  - name: below six points the hand is an ordinary one
    score: [5, 5]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 4c
    expect: {turn: 1}
  - name: three duels, then an ordinary hand, then duels again
    score: [6, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 1e
    expect: {turn: 3, refused: ["1:truco"]}
    then:
      - {moves: 4b 7o 12o, expect: {score: [7, 0], turn: 1}}
      - {moves: truco, expect: {turn: 4, refused: ["0:quiero"]}}
      - {moves: no_quiero, expect: {score: [7, 1], turn: 2}}
      - {moves: envido quiero mazo, expect: {score: [7, 4], turn: null}}
      - deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
        moves: 2c
        expect: {turn: 2}
      - {moves: mazo, expect: {score: [7, 5]}}
      - deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
        moves: 3b
        expect: {turn: 5}
  - name: in a duel the falta is the usual one
    score: [6, 0]
    deal: ["1e 7e 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: falta_envido quiero
    expect: {score: [30, 0], winner: 0}
  - name: duels go on to the end of the match
    score: [28, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 1e
    expect: {turn: 3}
