rules: ../../../docs/cookbook/a-quince.yaml
cases:
  - name: 15 wins
    score: [14, 0]
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: 1e 5o 7o 2c
    expect: {winner: 0}
