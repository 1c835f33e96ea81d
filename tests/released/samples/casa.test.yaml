# Hands that prove your rules. Run: truco test casa.test.yaml
format: 1
rules: casa.yaml
cases:
  - name: a first example; add your own below it
    deal: [7e 2o 7c, 7b 7o 11e]
    turn_up: 2b
    moves: truco no_quiero
    expect: {score: [1, 0]}
