# Folding before the envido costs its point too.
extends: argentino
fold: {before_envido: 1}
