rules: ../../../docs/cookbook/envido-primero-siempre.yaml
cases:
  - name: after laying a card
    deal: ["7b 5b 1o", "12e 11e 2o"]
    moves: 5b truco
    expect: {allowed: [envido]}
