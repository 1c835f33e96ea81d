rules: ../../../docs/cookbook/baralho-limpo.yaml
cases:
  - name: above the 3 comes the queen
    players: 2
    deal: ["3p 2c Ae", "Qo Jo Kc"]
    turn_up: 3o
    moves: 3p Qo
    expect: {turn: 1}
