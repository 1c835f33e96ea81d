rules: ../../../docs/cookbook/cada-uno-al-mazo.yaml
cases:
  - name: the hand goes on
    players: 4
    deal: ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]
    moves: mazo
    expect: {turn: 1}
