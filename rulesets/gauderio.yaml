# yaml-language-server: $schema=../schemas/ruleset.schema.json
extends: argentino              # the same cards, counts and ties
title: {es: Truco gauderio (sur de Brasil), en: Truco Gaudério (southern Brazil)}

match:
  target: 24                    # two players often stop at 18
  targets: [12, 18, 24]

cards:
  nicknames: {1e: espadão, 1b: bastião, 1o: null, 1c: null, 7b: null, 7c: null, "12": rei, "11": cavalo}

# A choice: three ties go to the mano. Some have tricks: {all_tied: nobody}.

chants:
  truco:
    when: own_turn
    calls:
      retruco:     {raises: [vale_quatro]}
      vale_cuatro: null
      vale_quatro: {accepted: 4, declined: 3, typed: [vale 4]}
  flor:                         # three of a suit
    sung: own_turn
    uncontested: 3
    suit_bonus: 20
    opens: [flor]
    calls:                      # what a decline pays, and the resto, are choices
      flor:                {accepted: 3, declined: never, raises: [contra_flor, contra_flor_e_o_resto]}
      contra_flor:         {accepted: 6, declined: 4, raises: [contra_flor_e_o_resto]}
      contra_flor_e_o_resto: {accepted: leader_lacks, declined: 6}

words:
  accept: quero
  decline: não quero
  fold: vou ao baralho
