rules: {extends: [argentino-flor, argentino-paraguaya, argentino-pica-pica, argentino-envido-previo]}
cases:
  - name: a flor drawn by paraguaya is sung at once
    deal: ["4e 5o 6c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4c", "12e 5b 6b"]
    stock: 1b 2b 7b
    moves: paraguaya
    expect: {score: [3, 0], turn: 0, refused: [envido]}
  - name: a sung flor rules out paraguaya
    deal: ["4e 5o 6c", "2c 4c 5c", "3b 6o 7c", "3e 4b 12o", "10e 11b 4o", "12e 5b 6b"]
    expect: {score: [0, 3], refused: [paraguaya]}
  - name: a flor is sung when its own duel begins
    score: [6, 0]
    deal: ["1e 7o 4b", "2c 4c 5c", "3b 6o 7c", "3e 6c 12o", "10e 11b 4o", "12e 5b 6b"]
    expect: {score: [6, 0], allowed: ["3:envido"], refused: ["2:envido"]}
    then:
      - {moves: "mazo", expect: {score: [6, 4], turn: 1}}
