rules: argentino
cases:
  - name: one fold gives up the hand for the team
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: mazo
    expect: {score: [0, 1], turn: null}
  - name: only the seat due to play may fold
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    expect: {refused: ["1:mazo", "2:mazo"]}
  - name: either partner may fold to a call, and pays it as declined
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: truco retruco 2:mazo
    expect: {score: [0, 2]}
  - name: the truco caller who folds to an envido pays it, and a hand worth one
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: truco envido mazo
    expect: {score: [0, 2]}
  - name: folding to a raised envido over a truco pays both as declined
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: truco envido real_envido mazo
    expect: {score: [3, 0]}
  - name: the envido can end the match before the hand is paid
    score: [29, 0]
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: envido mazo
    expect: {score: [30, 0], winner: 0}
