rules: ../../../docs/cookbook/amo-y-madona.yaml
cases:
  - name: the madona beats the ace of swords
    deal: ["1e 7o 4c", "10o 2c 5o"]
    moves: 1e 10o
    expect: {turn: 1}
