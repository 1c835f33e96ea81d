rules: ../../../docs/cookbook/carta-tapada.yaml
cases:
  - name: it loses to a 2
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: 1e 5o 7o_down 2c
    expect: {turn: 1}
