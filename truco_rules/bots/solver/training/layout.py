"""How a skeleton's nodes are laid out for the compiled loops."""

from typing import Final

# A node's first three actions are its cards from the weakest up, or declining and accepting,
# or passing an offer. Its calls follow.
FIRST_CALL: Final = 3
MOST_CALLS: Final = 3
MOST_ACTIONS: Final = FIRST_CALL + MOST_CALLS

# The columns of a node's row.
KIND: Final = 0
ACTOR: Final = 1
TRICK: Final = 2
ACTIVE: Final = 3  # a mask of the places that have not folded
SITUATION: Final = 4  # the same for nodes that share a strategy
LAST: Final = 5  # 1 if this card ends the trick
TURNED: Final = 5  # at a TURN node, the places whose last cards are compared
CALLED: Final = 6  # how many calls have been made
CHILD: Final = 7  # the next node: by action, a card's relation, or the winning side at a TURN
GATE: Final = CHILD + MOST_ACTIONS  # by call, its number in `Skeleton.gates`
COLUMNS: Final = GATE + MOST_CALLS

# The kinds of node.
LAY: Final = 0
LAY_BEST: Final = 1  # the rules make the player lay the best card left
ANSWER: Final = 2
OFFER: Final = 3  # the player may call just after laying a card
TURN: Final = 4  # nobody acts: the last cards are turned over

# A card's relation to the best on the table
LOSES: Final = 0
TIES: Final = 1
BEATS: Final = 2

# A rival's habits in the truco
CALLING: Final = 0  # with good cards
BLUFFING: Final = 1  # calling with poor ones
ACCEPTING: Final = 2

NONE: Final = -(1 << 30)  # in a CHILD column: the action is not allowed
