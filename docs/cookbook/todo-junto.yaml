# House rules combine.
extends: [argentino-flor, argentino-paraguaya]
