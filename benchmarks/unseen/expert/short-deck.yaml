# Written after the bots were tuned: 24 cards, pairs, and manilhas beside an envido.
extends: uruguayo
match: {players: [4], target: 20}
deck: {ranks: [1, 2, 3, 5, 6, 7]}
cards:
  piezas: null
  manilhas: [o, c, e, b]
  matas: [1e]
  order: [3, 2, 1, 7, 6, 5]
chants:
  flor: null
