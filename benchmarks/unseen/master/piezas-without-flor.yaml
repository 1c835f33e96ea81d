# Five piezas and no flor, so that a good count also tells of good cards.
format: 1
name: piezas-without-flor
extends: [uruguayo, sin-flor, parda-apilada, tope-falta]
match: {target: 30}
