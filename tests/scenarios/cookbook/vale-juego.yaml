rules: ../../../docs/cookbook/vale-juego.yaml
cases:
  - name: it wins the match
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: truco retruco vale_cuatro vale_juego quiero 1e 5o 7o 2c
    expect: {winner: 0}
