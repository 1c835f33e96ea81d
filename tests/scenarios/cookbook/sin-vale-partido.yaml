rules: ../../../docs/cookbook/sin-vale-partido.yaml
cases:
  - name: vale nueve is the top
    deal: ["1e 7o 4c", "3b 2c 5o"]
    turn_up: 6b
    moves: truco retruco vale_nueve
    expect: {legal: [quiero, no_quiero, mazo]}
