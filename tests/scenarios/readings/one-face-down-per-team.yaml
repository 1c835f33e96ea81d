rules:
  extends: paulista
  tricks: {partners_face_down: false}
cases:
  - name: the partner must show a card
    deal: ["3p 4c 5e", "4e 5o 6c", "6p 7c Qe", "Je Kc 7p"]
    turn_up: Ko
    moves: 3p 4e 6p 7p 4c_down 5o_down
    expect: {refused: [7c_down], allowed: [7c]}
