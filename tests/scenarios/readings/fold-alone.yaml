rules:
  extends: argentino
  fold: {who: player}
cases:
  - name: the partner plays on, and the hand ends when both are out
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: mazo 3b 2b 3e
    expect: {score: [0, 0], turn: 1}
    then:
      - {moves: "4c mazo", expect: {score: [0, 1], turn: null}}
  - name: a call still waits for the partner
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: truco mazo
    expect: {turn: 3, refused: ["1:quiero"]}
    then:
      - {moves: "quiero 4e", expect: {turn: 2}}
  - name: a folded count takes no part
    players: 4
    deal: ["4e 5o 6c", "7b 6b 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: envido mazo quiero
    expect: {score: [2, 0]}
  - name: a trick is finished once the call that its last player folded to is answered
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: 4e 3b 2b 2:truco mazo
    expect: {turn: 1}
    then:
      - {moves: "quiero", expect: {turn: 1, allowed: [4c]}}
  - name: if the winner of a trick has folded, the partner leads
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: 4e 3b truco 1:mazo quiero 2b 4b
    expect: {turn: 3}
