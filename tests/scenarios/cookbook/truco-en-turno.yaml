rules: ../../../docs/cookbook/truco-en-turno.yaml
cases:
  - name: not after laying a card
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: 1e
    expect: {refused: ["0:truco"]}
