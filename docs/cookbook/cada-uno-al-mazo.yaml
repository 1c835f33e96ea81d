# A player who folds leaves their partner in the hand.
extends: argentino
fold: {who: player}
