# Three picture cards may be exchanged for a new hand.
extends: paulista
redeals:
  familia_real: {ranks: [Q, J, K], repeats: true}
