rules:
  extends: venezolano
  chants: {flor: {suit_bonus: 0}}
cases:
  - name: three of a suit count only their cards
    deal: ["3b 2b 5b", "10c 7o 6o"]
    turn_up: 6c
    expect: {points: {flor: [10, 42]}}
