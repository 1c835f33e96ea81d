# A short match, to 15.
extends: argentino
match: {target: 15}
