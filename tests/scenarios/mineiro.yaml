rules: mineiro
cases:
  - name: the manilhas are fixed
    deal: ["7o 4c 5e", "Ae 4o 5c", "7c 4e 5o", "4p 6p 5p"]
    moves: 7o Ae 7c 4p
    expect: {turn: 3}
  - name: the least of them beats a 3
    players: 2
    deal: ["3p 2c 4e", "7o Qo 6c"]
    moves: 3p 7o
    expect: {turn: 1}
  - name: a hand with no call pays two
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: 3p Ke 2c Qo
    expect: {score: [2, 0]}
  - name: truco, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco quiero 3p Ke 2c Qo
    expect: {score: [4, 0]}
  - name: truco, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco no_quiero
    expect: {score: [2, 0]}
  - name: seis, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco seis quiero 3p Ke 2c Qo
    expect: {score: [6, 0]}
  - name: seis, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco seis no_quiero
    expect: {score: [0, 4]}
  - name: dez, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco seis dez quiero 3p Ke 2c Qo
    expect: {score: [10, 0]}
  - name: dez, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco seis dez no_quiero
    expect: {score: [6, 0]}
  - name: doze, accepted
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco seis dez doze quiero 3p Ke 2c Qo
    expect: {score: [12, 0]}
  - name: doze, declined
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: truco seis dez doze no_quiero
    expect: {score: [0, 10]}
  - name: the hand of ten is given up for two
    score: [4, 10]
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: no_quiero
    expect: {score: [6, 10]}
  - name: or played for four
    score: [4, 10]
    players: 2
    deal: ["3p 2c 4e", "Ke Qo 6c"]
    moves: quiero 3p Ke 2c Qo
    expect: {score: [8, 10]}
