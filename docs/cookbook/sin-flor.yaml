# The Venezuelan game without flor.
extends: venezolano
chants: {flor: null}
