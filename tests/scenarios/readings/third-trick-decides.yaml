rules:
  extends: argentino
  tricks: {second_tied: third_decides}
cases:
  - name: the loser of the first can still win
    deal: ["4e 3o 6c", "2b 3c 5o"]
    moves: 4e 2b 3c 3o 5o 6c
    expect: {score: [1, 0]}
