rules: paulista
cases:
  - name: the rank above the vira beats a 3
    players: 2
    deal: ["3p 2c 4e", "7o Qo 6c"]
    turn_up: 6o
    moves: 3p 7o
    expect: {turn: 1}
  - name: above the 7 comes the queen, and above the queen the jack
    players: 2
    deal: ["3p Jc 4e", "Qo Ko 6c"]
    turn_up: 7o
    moves: 3p Qo
    expect: {turn: 1}
    then:
      - {moves: "Ko Jc", expect: {score: [0, 1]}}
  - name: above the 3 comes the 4
    players: 2
    deal: ["3p 2c 5e", "4o Qo 6c"]
    turn_up: 3o
    moves: 3p 4o
    expect: {turn: 1}
  - name: manilhas go clubs, hearts, spades, diamonds
    deal: ["7o 4c 5e", "7e 4o 5c", "7c 4e 5o", "7p 4p 5p"]
    turn_up: 6o
    moves: 7o 7e 7c 7p
    expect: {turn: 3}
  - name: hearts beat spades
    players: 2
    deal: ["7e 2c 4e", "7c Qo 6c"]
    turn_up: 6o
    moves: 7e 7c
    expect: {turn: 1}
  - name: spades beat diamonds
    players: 2
    deal: ["7o 2c 4e", "7e Qo 6c"]
    turn_up: 6o
    moves: 7o 7e
    expect: {turn: 1}
  - name: truco, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco quiero 3p Ke 2c Qo
    expect: {score: [3, 0]}
  - name: truco, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco no_quiero
    expect: {score: [1, 0]}
  - name: seis, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco seis quiero 3p Ke 2c Qo
    expect: {score: [6, 0]}
  - name: seis, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco seis no_quiero
    expect: {score: [0, 3]}
  - name: nove, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco seis nove quiero 3p Ke 2c Qo
    expect: {score: [9, 0]}
  - name: nove, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco seis nove no_quiero
    expect: {score: [6, 0]}
  - name: doze, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco seis nove doze quiero 3p Ke 2c Qo
    expect: {score: [12, 0]}
  - name: doze, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: truco seis nove doze no_quiero
    expect: {score: [0, 9]}
  - name: a card goes face down only after the first trick, and loses to any
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    expect: {legal: [3p, 2c, 4e, truco, mazo]}
    then:
      - {moves: "3p Ke 2c_down 6c", expect: {turn: 1}}
  - name: three ties pay nobody
    players: 2
    deal: ["3p 2c 4e", "3o 2e 4c"]
    turn_up: 6o
    moves: 3p 3o 2c 2e 4e 4c
    expect: {score: [0, 0], turn: null}
  - name: the hand of eleven is given up for one
    score: [5, 11]
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    expect: {turn: 1, legal: [quiero, no_quiero]}
    then:
      - {moves: "no_quiero", expect: {score: [6, 11], turn: null}}
  - name: or played for three, with no truco
    score: [5, 11]
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    moves: quiero
    expect: {turn: 0, refused: [truco]}
    then:
      - {moves: "3p Ke 2c Qo", expect: {score: [8, 11]}}
  - name: the iron hand is played blind
    score: [11, 11]
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    turn_up: 6o
    expect: {legal: [blind, mazo]}
    then:
      - {moves: "blind blind blind blind", expect: {winner: 0}}
