rules:
  extends: venezolano
  tricks: {lead_after_tie: mano}
cases:
  - name: the mano leads, though the other led the tie
    deal: ["4e 3o 5c", "2b 3c 5o"]
    turn_up: 6b
    moves: 4e 2b 3c 3o
    expect: {turn: 0}
