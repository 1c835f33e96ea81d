rules:
  extends: argentino
  tricks: {lead_after_tie: first_best}
cases:
  - name: the first of the tying cards leads
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "3o 6o 7c", "2e 4b 12o"]
    moves: 4e 3b 3o 2e
    expect: {turn: 1}
