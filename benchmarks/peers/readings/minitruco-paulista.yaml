# The paulista game as miniTruco plays it.
extends: paulista

match:
  players: [4]

tricks:
  partners_face_down: false

brink:
  both: seen
