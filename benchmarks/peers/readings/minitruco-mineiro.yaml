# The mineiro game as miniTruco plays it.
extends: mineiro

match:
  players: [4]

tricks:
  partners_face_down: false

brink:
  both: seen
