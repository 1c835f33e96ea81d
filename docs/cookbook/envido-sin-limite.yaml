# Envido may be answered with envido many times over.
extends: argentino
chants:
  envido:
    calls:
      envido: {times: 8}
