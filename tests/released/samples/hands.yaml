format: 1
cases:
- name: hand 1
  players: 4
  target: 6
  score: [0, 0]
  mano: 2
  deal: [1o 1b 6b, 10e 2b 5c, 7o 1c 7b, 11e 12o 10o]
  turn_up: 2e
  moves: 1:envido no_quiero truco quiero 7o retruco quiero 11e 6b 5c 12o 1o 2b 7b
  expect:
    score: [0, 6]
    turn: null
    winner: 1
- name: hand 2
  players: 4
  target: 6
  score: [0, 0]
  mano: 0
  deal: [10o 7c 6o, 7o 10e 5o, 2c 5e 1c, 4b 11b 12e]
  turn_up: 11e
  moves: 1:real_envido no_quiero 10o truco no_quiero
  expect:
    score: [0, 2]
    turn: null
    winner: null
- name: hand 3
  players: 4
  target: 6
  score: [0, 2]
  mano: 1
  deal: [6o 10b 3o, 2o 11e 11b, 7b 10e 7c, 5o 12b 2e]
  turn_up: 1e
  moves: 2:real_envido no_quiero 11e 7b truco no_quiero
  expect:
    score: [1, 3]
    turn: null
    winner: null
- name: hand 4
  players: 4
  target: 6
  score: [1, 3]
  mano: 2
  deal: [5b 11b 10c, 1o 11c 7c, 5c 6e 11o, 1e 4e 2o]
  turn_up: 7e
  moves: 11o 2o 5b truco no_quiero
  expect:
    score: [1, 4]
    turn: null
    winner: null
- name: hand 5
  players: 4
  target: 6
  score: [1, 4]
  mano: 3
  deal: [6b 7e 4e, 10o 6e 12o, 2o 1c 4o, 4c 7b 4b]
  turn_up: 1e
  moves: 0:envido no_quiero 4c 6b 12o truco no_quiero
  expect:
    score: [3, 4]
    turn: null
    winner: null
- name: hand 6
  players: 4
  target: 6
  score: [3, 4]
  mano: 0
  deal: [10c 3b 10o, 6c 10b 7e, 7o 6o 1o, 3o 3c 5e]
  turn_up: 2e
  moves: 1:envido no_quiero 3b 7e 6o truco quiero 5e 10b 1o 3o 10c
  expect:
    score: [3, 6]
    turn: null
    winner: 1
rules:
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
        name: {es: espadas, en: swords}
        symbol: "†"
        color: blue
      b:
        name: {es: bastos, en: clubs}
        symbol: "♣"
        color: green
      o:
        name: {es: oros, en: coins}
        symbol: "●"
        color: yellow
      c:
        name: {es: copas, en: cups}
        symbol: "∪"
        color: red
    ranks: [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]
    turn_up: true
  cards:
    piezas:
    - {name: perico, rank: 11, points: 30}
    - {name: perica, rank: 10, points: 29}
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
  tricks: {second_tied: first_winner, lead_after_tie: leader}
  fold: {who: player, before_envido: 0}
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
        falta_envido: {accepted: leader_lacks}
  senas:
    perico:
      piezas: [11]
      gesture: {es: guiña el ojo derecho, en: winks the right eye}
    perica:
      piezas: [10]
      gesture: {es: guiña el ojo izquierdo, en: winks the left eye}
    espadilla:
      cards: [1e]
      gesture: {es: levanta las cejas, en: raises both eyebrows}
    bastillo:
      cards: [1b]
      gesture: {es: saca la punta de la lengua, en: shows the tip of the tongue}
    siete:
      cards: [7e, 7o]
      gesture: {es: tuerce la boca, en: pulls the mouth aside}
    tres:
      ranks: [3]
      gesture: {es: se muerde el labio, en: bites the lower lip}
    envido:
      envido: {from: 30}
      gesture: {es: arruga la nariz, en: wrinkles the nose}
    ciego:
      gesture: {es: cierra los ojos, en: shuts both eyes}
  words: {turn_up: vira}
