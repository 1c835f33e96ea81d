# No single call can stake the whole match on the hand.
extends: venezolano
chants:
  truco:
    calls:
      vale_nueve: {raises: []}
      vale_partido: null
