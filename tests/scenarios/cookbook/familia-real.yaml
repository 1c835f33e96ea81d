rules: ../../../docs/cookbook/familia-real.yaml
cases:
  - name: two kings and a queen
    players: 2
    deal: ["Kp Kc Qe", "4e 5o 6c"]
    turn_up: 6o
    stock: 3p 2c 4o
    moves: familia_real
    expect: {allowed: [3p]}
