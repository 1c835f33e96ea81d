# A saved game of Truco. Watch it with `truco replay`.
record: 1
seats: [human, normal, normal, normal]
names: [Peña]
target: 12
best_of: 3
spy: 30
seed: 3
rules:
  format: 1
  name: venezolano
  title: {es: Truco venezolano, en: Venezuelan Truco}
  match:
    players: [2, 4]
    target: 24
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
  tricks: {second_tied: third_decides, lead_after_tie: leader}
  fold: {who: team, before_envido: 0}
  chants:
    truco:
      when: own_turn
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
          accepted: 9
          declined: 6
          raises: [vale_partido]
          typed: [vale 9]
        vale_partido:
          accepted: match
          declined: 9
          typed: [vale juego]
    envido:
      when: before_own_card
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
    flor:
      sung: at_deal
      uncontested: 3
      suit_bonus: 20
      reservada: {piezas: 2}
      opens: [flor]
      calls:
        flor:
          accepted: 3
          declined: never
          raises: [con_flor_envido, contraflor_al_resto]
        con_flor_envido:
          accepted: 5
          declined: 3
          raises: [contraflor_al_resto]
        contraflor_al_resto: {accepted: match, declined: 3}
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
log:
- {match: 1, mano: 1}
- {deal: [11b 11c 11e, 2c 10b 12o, 12b 5b 3o, 3b 4b 3c], turn_up: 10e, score: [0, 0]}
- {seat: 1, sena: ciego}
- {seat: 2, sena: tres, caught_by: [1]}
- {seat: 3, sena: tres, caught_by: [2]}
- {seat: 1, move: 2c}
- {seat: 2, move: truco}
- {seat: 3, move: no_quiero, score: [1, 0]}
- {deal: [11e 2c 7c, 2b 10o 11o, 4o 7e 10e, 10c 5c 10b], turn_up: 7b, score: [1, 3]}
- {seat: 1, sena: ciego}
- {seat: 2, sena: siete}
- {seat: 3, sena: perica, caught_by: [2]}
- {seat: 3, sena: envido, caught_by: [0, 2]}
- {seat: 2, move: 7e}
- {seat: 3, move: 10b}
- {seat: 0, move: 11e}
- {seat: 1, move: 10o}
- {seat: 3, move: 5c}
- {seat: 0, move: 2c}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 2b}
- {seat: 2, move: 4o}
- {seat: 3, move: 10c}
- {seat: 0, move: 7c}
- {seat: 1, move: 11o}
- {seat: 2, move: retruco}
- {seat: 3, move: no_quiero, score: [4, 3]}
- {deal: [3c 6e 5e, 11o 7b 12e, 1o 12b 3b, 5o 10e 2c], turn_up: 11c, score: [4, 3]}
- {seat: 1, sena: ciego, caught_by: [2]}
- {seat: 2, sena: tres, caught_by: [3]}
- {seat: 3, sena: ciego}
- {seat: 3, move: 2c}
- {seat: 0, move: 3c}
- {seat: 1, move: 7b}
- {seat: 2, move: truco}
- {seat: 3, move: no_quiero, score: [5, 3]}
- {deal: [5o 4e 1o, 11e 10o 11b, 10c 12e 1b, 12c 4c 1e], turn_up: 3e, score: [5, 3]}
- {seat: 1, sena: perico, caught_by: [0]}
- {seat: 1, sena: envido}
- {seat: 2, sena: bastillo}
- {seat: 3, sena: espadilla}
- {seat: 0, move: 5o}
- {seat: 1, move: envido}
- {seat: 0, move: quiero, score: [5, 5]}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 11e}
- {seat: 2, move: 10c}
- {seat: 3, move: 4c}
- {seat: 1, move: 11b}
- {seat: 2, move: 12e}
- {seat: 3, move: 1e}
- {seat: 0, move: 4e, score: [5, 8]}
- {deal: [4o 11b 10b, 5o 12o 4e, 2b 3o 1b, 5c 3c 12e], turn_up: 11o, score: [5, 8]}
- {seat: 1, sena: perico}
- {seat: 1, sena: envido}
- {seat: 2, sena: bastillo, caught_by: [1, 3]}
- {seat: 2, sena: tres, caught_by: [3]}
- {seat: 3, sena: tres}
- {seat: 1, move: real_envido}
- {seat: 0, move: quiero, score: [5, 11]}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 12o}
- {seat: 2, move: 2b}
- {seat: 3, move: 5c}
- {seat: 0, move: 4o}
- {seat: 1, move: 4e}
- {seat: 2, move: 3o}
- {seat: 3, move: 12e}
- {seat: 0, move: 11b}
- {seat: 2, move: retruco}
- {seat: 3, move: no_quiero, score: [8, 11]}
- {deal: [6e 12o 4b, 11o 3o 11b, 2o 1b 3c, 2b 5o 4e], turn_up: 12c, score: [8, 11]}
- {seat: 1, sena: tres, caught_by: [2]}
- {seat: 2, sena: bastillo}
- {seat: 2, sena: tres}
- {seat: 3, sena: ciego}
- {seat: 2, move: truco}
- {seat: 3, move: no_quiero, score: [9, 11]}
- {deal: [6b 2c 5b, 2e 3b 5c, 2o 12e 7c, 10c 3o 11o], turn_up: 4b, score: [9, 11]}
- {seat: 1, sena: tres, caught_by: [2]}
- {seat: 2, sena: ciego}
- {seat: 3, sena: tres}
- {seat: 3, move: 3o}
- {seat: 0, move: 6b}
- {seat: 1, move: 5c}
- {seat: 2, move: 7c}
- {seat: 3, move: 11o}
- {seat: 0, move: 2c}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 3b}
- {seat: 2, move: 12e, score: [9, 12]}
- {match: 2, mano: 1}
- {deal: [5e 6c 7o, 10o 2o 7c, 12c 2e 10e, 4e 5b 2c], turn_up: 3e, score: [0, 0]}
- {seat: 1, sena: ciego, caught_by: [0, 2]}
- {seat: 2, sena: perica}
- {seat: 2, sena: envido, caught_by: [3]}
- {seat: 3, sena: ciego, caught_by: [0, 2]}
- {seat: 1, move: 2o}
- {seat: 2, move: truco}
- {seat: 3, move: no_quiero, score: [1, 0]}
- {deal: [4o 5o 2b, 7e 6b 3e, 10o 3c 4e, 11b 1o 7b], turn_up: 6c, score: [1, 0]}
- {seat: 1, sena: siete, caught_by: [2]}
- {seat: 1, sena: tres}
- {seat: 1, sena: envido}
- {seat: 2, sena: tres}
- {seat: 3, sena: ciego}
- {seat: 2, move: 3c}
- {seat: 3, move: 7b}
- {seat: 0, move: 4o}
- {seat: 1, move: envido}
- {seat: 0, move: quiero, score: [1, 2]}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 7e}
- {seat: 1, move: 6b}
- {seat: 2, move: 10o}
- {seat: 3, move: 1o}
- {seat: 0, move: 5o, score: [1, 5]}
- {deal: [12e 11b 5e, 3o 1c 7o, 2b 7c 10e, 4e 2c 11e], turn_up: 10o, score: [1, 5]}
- {seat: 1, sena: siete, caught_by: [0]}
- {seat: 1, sena: tres, caught_by: [0]}
- {seat: 1, sena: envido}
- {seat: 2, sena: ciego, caught_by: [1, 3]}
- {seat: 3, sena: ciego, caught_by: [2]}
- {seat: 3, move: truco}
- {seat: 0, move: quiero}
- {seat: 3, move: 2c}
- {seat: 0, move: 12e}
- {seat: 1, move: 1c}
- {seat: 2, move: 2b}
- {seat: 3, move: 11e}
- {seat: 0, move: 11b}
- {seat: 1, move: 7o}
- {seat: 2, move: 7c, score: [1, 8]}
- {deal: [10b 6c 12c, 3e 5b 11b, 3c 12b 11e, 10c 7o 7b], turn_up: 6b, score: [4, 8]}
- {seat: 1, sena: perico, caught_by: [2]}
- {seat: 1, sena: tres}
- {seat: 1, sena: envido}
- {seat: 2, sena: tres}
- {seat: 3, sena: siete}
- {seat: 0, move: 10b}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 11b}
- {seat: 2, move: 11e}
- {seat: 3, move: 7b}
- {seat: 1, move: 3e}
- {seat: 2, move: 3c}
- {seat: 3, move: 7o}
- {seat: 0, move: 6c, score: [4, 11]}
- {deal: [1b 3c 1o, 3o 1c 5o, 4o 12e 7e, 1e 12o 10b], turn_up: 2o, score: [4, 11]}
- {seat: 1, sena: tres}
- {seat: 2, sena: siete, caught_by: [1]}
- {seat: 3, sena: espadilla}
- {seat: 1, move: truco}
- {seat: 0, move: quiero}
- {seat: 1, move: 3o}
- {seat: 2, move: 7e}
- {seat: 3, move: 1e}
- {seat: 0, move: 1b}
- {seat: 3, move: 10b}
- {seat: 0, move: 3c}
- {seat: 1, move: 5o}
- {seat: 2, move: 4o}
- {seat: 0, move: 1o}
- {seat: 1, move: 1c}
- {seat: 2, move: 12e}
- {seat: 3, move: 12o, score: [4, 12]}
finished: true
entries: 172
