rules: argentino
cases:
  - name: won, won
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: 1e 5o 7o 2c
    expect: {score: [1, 0], turn: null}
  - name: won, lost, won
    deal: ["3e 4o 2c", "2b 6c 5o"]
    moves: 3e 2b 4o 6c
    expect: {turn: 1}
    then:
      - {moves: "5o 2c", expect: {score: [1, 0]}}
  - name: won, lost, lost
    deal: ["3e 4o 5c", "2b 6c 7o"]
    moves: 3e 2b 4o 6c 7o 5c
    expect: {score: [0, 1]}
  - name: won, lost, tied
    deal: ["3e 4o 5c", "2b 6c 5o"]
    moves: 3e 2b 4o 6c 5o 5c
    expect: {score: [1, 0]}
  - name: tied, won
    deal: ["3e 6o 5c", "3b 4c 7o"]
    moves: 3e 3b 6o 4c
    expect: {score: [1, 0], turn: null}
  - name: tied, tied, won
    deal: ["3e 4o 6c", "3b 4c 5o"]
    moves: 3e 3b 4o 4c 6c 5o
    expect: {score: [1, 0]}
  - name: tied, tied, tied
    deal: ["3e 4o 5c", "3b 4c 5o"]
    moves: 3e 3b 4o 4c 5c 5o
    expect: {score: [1, 0]}
  - name: won, tied
    deal: ["3e 4o 5c", "2b 4c 7o"]
    moves: 3e 2b 4o 4c
    expect: {score: [1, 0], turn: null}
  - name: a score stops at the target
    score: [29, 0]
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: truco retruco quiero 1e 5o 7o 2c
    expect: {score: [30, 0], winner: 0}
