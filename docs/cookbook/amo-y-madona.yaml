# Two more matas, as in the Balearic Islands: the 11 of clubs and the 10 of coins.
extends: argentino
cards:
  matas: [11b, 10o, 1e, 1b, 7e, 7o]
  nicknames: {11b: l'amo, 10o: la madona}
