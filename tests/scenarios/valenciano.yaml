rules: valenciano
cases:
  - name: a false seven is just below a 3
    players: 2
    deal: ["7c 7b 4o", "6e 3o 5e"]
    moves: 7c 6e
    expect: {turn: 0}
    then:
      - {moves: "7b 3o", expect: {turn: 1}}
  - name: truc, accepted
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc quiero 1e 5o 7o 6c
    expect: {score: [2, 0]}
  - name: truc, declined
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc no_quiero
    expect: {score: [1, 0]}
  - name: retruc, accepted
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc retruc quiero 1e 5o 7o 6c
    expect: {score: [3, 0]}
  - name: retruc, declined
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc retruc no_quiero
    expect: {score: [0, 2]}
  - name: quatre val, accepted
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc retruc quatre_val quiero 1e 5o 7o 6c
    expect: {score: [4, 0]}
  - name: quatre val, declined
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc retruc quatre_val no_quiero
    expect: {score: [3, 0]}
  - name: joc fora, accepted
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc retruc quatre_val joc_fora quiero 1e 5o 7o 6c
    expect: {score: [18, 0]}
  - name: joc fora, declined
    players: 2
    deal: ["1e 7o 4c", "3b 6c 5o"]
    moves: truc retruc quatre_val joc_fora no_quiero
    expect: {score: [0, 4]}
  - name: envit pays two
    players: 2
    deal: ["7b 5b 3o", "4e 3e 6o"]
    moves: envit quiero
    expect: {score: [2, 0], points: {envido: [32, 27]}}
  - name: torne pays four
    players: 2
    deal: ["7b 5b 3o", "4e 3e 6o"]
    moves: envit torne quiero
    expect: {score: [4, 0]}
  - name: or two if declined
    players: 2
    deal: ["7b 5b 3o", "4e 3e 6o"]
    moves: envit torne no_quiero
    expect: {score: [0, 2]}
  - name: the falta wins the cama in the malas
    score: [0, 8]
    players: 2
    deal: ["7b 5b 3o", "4e 3e 6o"]
    moves: falta quiero
    expect: {winner: 0}
  - name: and later pays what the leader lacks
    score: [0, 9]
    players: 2
    deal: ["7b 5b 3o", "4e 3e 6o"]
    moves: falta quiero
    expect: {score: [9, 9]}
  - name: a covered card loses to a 4
    players: 2
    deal: ["1e 7o 5c", "3b 6c 4o"]
    moves: 1e_down 4o
    expect: {turn: 1}
