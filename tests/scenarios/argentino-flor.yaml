rules: argentino-flor
cases:
  - name: a lone flor pays three and rules out envido
    deal: ["1e 7o 4c", "7b 6b 12b"]
    expect: {points: {flor: [null, 33]}, score: [0, 3], legal: [1e, 7o, 4c, truco, mazo]}
  - name: backing down from a flor pays one
    deal: ["1c 2c 3c", "7b 6b 12b"]
    expect: {turn: 1, legal: [quiero, no_quiero, contraflor, contraflor_al_resto]}
    then:
      - {moves: no_quiero, expect: {score: [1, 0], turn: 0}}
  - name: equal flors go to the mano
    mano: 1
    deal: ["1c 2c 3c", "6b 11b 12b"]
    moves: quiero
    expect: {score: [0, 3]}
  - name: an accepted contraflor pays six
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: contraflor quiero
    expect: {score: [6, 0]}
  - name: a declined contraflor pays three
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: contraflor no_quiero
    expect: {score: [0, 3]}
  - name: a declined contraflor al resto pays six
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: contraflor contraflor_al_resto no_quiero
    expect: {score: [6, 0]}
  - name: contraflor al resto pays what the leader lacks
    score: [4, 21]
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: contraflor_al_resto quiero
    expect: {score: [13, 21], turn: 0}
  - name: partners' flors are paid three each
    players: 4
    deal: ["1b 2b 3b", "4e 5o 6c", "7c 5c 12c", "7o 2e 12o"]
    expect: {score: [6, 0], turn: 0}
  - name: an accepted flor pays three
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: quiero
    expect: {score: [3, 0]}
  - name: a flor is sung even if its holder never has a turn
    deal: ["4e 5o 6c", "7b 6b 12b"]
    moves: mazo
    expect: {score: [0, 4]}
  - name: nobody plays, folds or calls while flors contest
    deal: ["7b 6b 12b", "1c 2c 3c"]
    expect: {refused: [1c, mazo, truco, envido, "0:7b", "0:truco"]}
