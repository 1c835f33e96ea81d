rules: ../../../docs/cookbook/primera-manda.yaml
cases:
  - name: no third trick
    deal: ["4e 3o 5c", "2b 3c 5o"]
    turn_up: 6b
    moves: 4e 2b 3c 3o
    expect: {score: [0, 1]}
