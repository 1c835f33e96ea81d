# The Uruguayan game as pytruco 0.1.3 plays it.
extends: uruguayo

tricks:
  lead_after_tie: first_best

chants:
  envido:
    calls:
      envido:      {declined: {adds: 1}}
      real_envido: {declined: {adds: 1}}
      falta_envido:
        accepted: null
        adds: {in_malas: winner_lacks_malas, otherwise: leader_lacks}
        declined: {adds: 1}
  flor:
    suit_bonus: 0
    calls:
      flor: {declined: 3, raises: [contraflor, contraflor_al_resto]}
      con_flor_envido: null
      contraflor: {accepted: 4, flat: true, declined: 4}
      contraflor_al_resto:
        adds: null
        accepted: {in_malas: winner_lacks_malas, otherwise: leader_lacks}
        flat: true
        declined: 4
