rules:
  extends: argentino-pica-pica
  duels: {until_score: 25}
cases:
  - name: 24 is still duels
    score: [24, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 1e
    expect: {turn: 3}
  - name: 25 is an ordinary hand
    score: [25, 0]
    deal: ["1e 7o 4c", "2c 4o 5e", "3b 6o 7c", "3e 4b 12o", "10e 11b 4e", "12e 5b 6b"]
    moves: 1e
    expect: {turn: 1}
