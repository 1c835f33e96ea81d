# Truco is called only on your own turn.
extends: argentino
chants:
  truco: {when: own_turn}
