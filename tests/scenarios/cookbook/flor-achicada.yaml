rules: ../../../docs/cookbook/flor-achicada.yaml
cases:
  - name: me achico
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: no_quiero
    expect: {score: [4, 0]}
  - name: a contest
    deal: ["7b 6b 12b", "1c 2c 3c"]
    moves: quiero
    expect: {score: [6, 0]}
