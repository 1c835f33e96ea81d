rules:
  extends: argentino-pica-pica
  duels: {from_score: 5}
cases:
  - name: five points start them
    score: [5, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 1e
    expect: {turn: 3}
  - name: four do not
    score: [4, 4]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 1e
    expect: {turn: 1}
