# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: paulista
title: {es: Truco paulista, en: Truco Paulista}

match:
  players: [4, 2, 6]
  target: 12

deck:                           # French suits, without the 8s, 9s and 10s
  suits:
    p: {name: {es: tréboles, en: clubs}, symbol: "♣", color: black}      # paus
    c: {name: {es: corazones, en: hearts}, symbol: "♥", color: red}      # copas
    e: {name: {es: picas, en: spades}, symbol: "♠", color: black}        # espadas
    o: {name: {es: diamantes, en: diamonds}, symbol: "♦", color: red}    # ouros
  ranks: [A, 2, 3, 4, 5, 6, 7, Q, J, K]
  turn_up: true

cards:                          # strongest first, from top to bottom
  manilhas: [p, c, e, o]        # the rank just above the vira; above the 3 comes the 4
  order: [3, 2, A, K, J, Q, 7, 6, 5, 4]
  nicknames: {p: zap, c: copeta, e: espadilha, o: pica-fumo}

tricks:
  second_tied: first_winner
  all_tied: nobody
  lead_after_tie: leader        # a choice; some have tier, the player who tied
  face_down: after_first_trick

chants:
  truco:
    when: own_turn
    uncalled: 1
    opens: [truco]
    calls:
      truco: {accepted: 3, declined: 1, raises: [seis]}
      seis:  {accepted: 6, declined: 3, raises: [nove], typed: [meio pau]}
      nove:  {accepted: 9, declined: 6, raises: [doze]}
      doze:  {accepted: 12, declined: 9, typed: [queda]}

brink:                          # calling truco here is refused; at some tables it loses the match
  say: mão de onze
  lacking: 1
  played: 3
  declined: 1
  partners_see: true
  both: blind                   # the mão de ferro; a choice, since some play it seen

senas:                          # tables agree their own; this set is our choice
  zap:       {manilhas: [p], gesture: {es: guiña un ojo, en: winks}}
  copeta:    {manilhas: [c], gesture: {es: levanta las cejas, en: raises both eyebrows}}
  espadilha: {manilhas: [e], gesture: {es: infla una mejilla, en: puffs out a cheek}}
  pica_fumo: {manilhas: [o], gesture: {es: saca la punta de la lengua, en: shows the tip of the tongue}}
  tres:      {ranks: [3], gesture: {es: levanta un hombro, en: lifts a shoulder}}
  nada:      {gesture: {es: cierra los ojos, en: shuts both eyes}}

words:
  accept: aceito
  decline: corro
  fold: desisto
  turn_up: vira
