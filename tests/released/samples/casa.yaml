## Your table's rules: only what differs from the game that they extend.
## To switch a rule on, delete the "# " before it and before the lines that it is under.
## Then run: truco validate casa.yaml
extends: venezolano
title: casa

## The score that wins a match.
match:
  target: 12

## First trick won, second tied: first_winner takes the hand, or third_decides.
tricks:
  second_tied: first_winner

## Who leaves the hand on a fold: the whole team, or only that player.
fold:
  who: player

chants:
## When the hand's bet may be called: own_turn or any_time.
  truco:
    when: any_time
## What a call pays.
    calls:
      vale_nueve: {accepted: 10}
## When it may be opened: before_own_card or before_any_card.
  envido:
    when: before_any_card
## Play without flor.
  flor: null
