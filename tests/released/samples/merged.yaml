format: 1
name: casa
title: casa
match:
  players: [2, 4]
  target: 12
  targets: [12, 24, 32]
deck:
  suits:
    e:
      name:
        es: espadas
        en: swords
      symbol: "†"
      color: blue
    b:
      name:
        es: bastos
        en: clubs
      symbol: "♣"
      color: green
    o:
      name:
        es: oros
        en: coins
      symbol: "●"
      color: yellow
    c:
      name:
        es: copas
        en: cups
      symbol: "∪"
      color: red
  ranks: [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]
  turn_up: true
cards:
  piezas: [{name: perico, rank: 11, points: 30}, {name: perica, rank: 10, points: 29}]
  pieza_stand_in: 12
  matas: [1e, 1b, 7e, 7o]
  order: [3, 2, 1, 12, 11, 10, 7, 6, 5, 4]
  zero_points: [10, 11, 12]
  nicknames:
    1e: espadilla
    1b: bastillo
    "12": rey
    "11": caballo
    "10": sota
tricks:
  second_tied: first_winner
  lead_after_tie: leader
fold:
  who: player
  before_envido: 0
chants:
  truco:
    when: any_time
    uncalled: 1
    opens: [truco]
    calls:
      truco:
        accepted: 3
        declined: 1
        raises: [retruco]
      retruco:
        accepted: 6
        declined: 3
        raises: [vale_nueve]
      vale_nueve:
        accepted: 10
        declined: 6
        raises: [vale_partido]
        typed: [vale 9]
      vale_partido:
        accepted: match
        declined: 9
        typed: [vale juego]
  envido:
    when: before_any_card
    over_truco: before_own_card
    suit_bonus: 20
    opens: [envido, real_envido, falta_envido]
    calls:
      envido:
        adds: 2
        times: 2
        raises: [envido, real_envido, falta_envido]
      real_envido:
        adds: 3
        raises: [falta_envido]
      falta_envido:
        accepted: leader_lacks
senas:
  perico:
    piezas: [11]
    gesture:
      es: guiña el ojo derecho
      en: winks the right eye
  perica:
    piezas: [10]
    gesture:
      es: guiña el ojo izquierdo
      en: winks the left eye
  espadilla:
    cards: [1e]
    gesture:
      es: levanta las cejas
      en: raises both eyebrows
  bastillo:
    cards: [1b]
    gesture:
      es: saca la punta de la lengua
      en: shows the tip of the tongue
  siete:
    cards: [7e, 7o]
    gesture:
      es: tuerce la boca
      en: pulls the mouth aside
  tres:
    ranks: [3]
    gesture:
      es: se muerde el labio
      en: bites the lower lip
  envido:
    envido:
      from: 30
    gesture:
      es: arruga la nariz
      en: wrinkles the nose
  ciego:
    gesture:
      es: cierra los ojos
      en: shuts both eyes
words:
  turn_up: vira
