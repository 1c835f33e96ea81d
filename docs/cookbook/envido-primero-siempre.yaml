# "El envido está primero", even for a player who has laid a card.
extends: argentino
chants:
  envido: {over_truco: first_trick}
