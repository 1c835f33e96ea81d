rules: ../../../docs/cookbook/sin-flor.yaml
cases:
  - name: three of a suit are only an envido
    deal: ["7b 6b 12b", "1c 2c 3c"]
    turn_up: 4e
    expect: {score: [0, 0], turn: 0, allowed: [envido]}
