rules: ../../../docs/cookbook/todo-junto.yaml
cases:
  - name: a flor drawn from the stock
    deal: ["4e 5o 6c", "1e 7o 4c"]
    stock: 1b 2b 7b
    moves: paraguaya
    expect: {score: [3, 0]}
