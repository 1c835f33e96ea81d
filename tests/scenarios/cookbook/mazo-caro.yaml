rules: ../../../docs/cookbook/mazo-caro.yaml
cases:
  - name: an opening fold pays two
    deal: ["1e 7o 4c", "3b 2c 5o"]
    moves: mazo
    expect: {score: [0, 2]}
