rules: ../../../docs/cookbook/pica-pica-de-5-a-25.yaml
cases:
  - name: a falta in a duel at five points
    score: [5, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: falta_envido quiero
    expect: {score: [11, 0]}
