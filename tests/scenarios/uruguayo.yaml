rules: uruguayo
cases:
  - name: the 2 of the muestra beats the 4
    deal: ["4o 6c 12e", "2o 6b 10c"]
    turn_up: 3o
    moves: 4o 2o
    expect: {turn: 1}
  - name: the 4 beats the 5
    deal: ["5o 6c 12e", "4o 6b 10c"]
    turn_up: 3o
    moves: 5o 4o
    expect: {turn: 1}
  - name: the 5 beats the perico
    deal: ["11o 6c 12e", "5o 6b 10c"]
    turn_up: 3o
    moves: 11o 5o
    expect: {turn: 1}
  - name: the perico beats the perica
    deal: ["10o 6c 12e", "11o 6b 10c"]
    turn_up: 3o
    moves: 10o 11o
    expect: {turn: 1}
  - name: the perica beats the espadilla
    deal: ["1e 6c 12b", "10o 6b 10c"]
    turn_up: 3o
    moves: 1e 10o
    expect: {turn: 1}
  - name: the 12 stands in for the muestra
    deal: ["4o 6c 12e", "12o 6b 10c"]
    turn_up: 2o
    moves: 4o 12o
    expect: {turn: 1, points: {envido: [35, 36]}}
  - name: a pieza counts with the best other card
    deal: ["5o 7c 1e", "11o 3b 12c"]
    turn_up: 3o
    expect: {points: {envido: [35, 30], flor: [null, null]}}
  - name: the greatest flor is 47
    deal: ["2o 4o 5o", "11o 7b 6b"]
    turn_up: 3o
    expect: {points: {flor: [47, 40]}}
  - name: a flor is sung on its own turn
    deal: ["1e 7c 4b", "7b 6b 12b"]
    turn_up: 3o
    expect: {score: [0, 0]}
    then:
      - {moves: "4b", expect: {legal: [flor]}}
      - {moves: "flor", expect: {score: [0, 3]}}
  - name: the better flor takes both
    deal: ["7b 6b 12b", "1c 2c 3c"]
    turn_up: 3o
    moves: flor
    expect: {legal: [quiero, con_flor_envido, contraflor_al_resto]}
    then:
      - {moves: "quiero", expect: {score: [6, 0]}}
  - name: con flor envido adds an envido
    deal: ["7b 6b 12b", "1c 2c 3c"]
    turn_up: 3o
    moves: flor con_flor_envido quiero
    expect: {score: [8, 0]}
  - name: the resto pays what the leader lacks, and the flors
    score: [0, 30]
    deal: ["7b 6b 12b", "1c 2c 3c"]
    turn_up: 3o
    moves: flor contraflor_al_resto quiero
    expect: {score: [16, 30]}
  - name: vale cuatro pays four
    deal: ["1e 7o 4c", "3b 2c 5b"]
    turn_up: 3o
    moves: truco retruco vale_cuatro quiero 1e 5b 7o 2c
    expect: {score: [4, 0]}
  - name: an accepted truco may be raised out of turn
    deal: ["1e 7o 4c", "3b 2c 5b"]
    turn_up: 3o
    moves: truco quiero
    expect: {turn: 0, allowed: ["1:retruco"]}
  - name: a player folds alone
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    turn_up: 1c
    moves: mazo
    expect: {score: [0, 0], turn: 1}
