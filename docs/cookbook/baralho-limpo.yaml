# The clean deck: no 4s, 5s, 6s or 7s.
extends: paulista
deck: {ranks: [A, 2, 3, Q, J, K]}
cards: {order: [3, 2, A, K, J, Q]}
