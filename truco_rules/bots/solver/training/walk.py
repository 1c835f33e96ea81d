"""The compiled loops over a skeleton: regret minimisation, and playing hands out.

A deal is each place's three levels of strength, from the weakest up. What has been played is
packed into one integer, the `word`: the cards gone from each hand, each side's best in this trick
and in the tricks before and, at a table of two, the moment of each call.

`number * 0` is a zero typed as any integer. For a literal, Numba would compile the callee again.
"""

from __future__ import annotations

from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.solver.arrays import Bools, Floats, Ints, inlined, kernel
from truco_rules.bots.solver.training import layout as at

_TOP: Final = 24  # where the word keeps the sides' best cards, plus one, in 7 bits each
_MEMORY: Final = 38  # and where it keeps those of earlier tricks
_GONE: Final = (1 << _TOP) - 1
_CALLS: Final = 6  # where it keeps 3 bits for each call, which a table of two leaves free
ROW: Final = (1 << 21) - 1  # the bits of an entry in `table` that hold its row
_MIXER: Final = -7046029254386353131  # the multiplier of Fibonacci hashing
MOST_DEPTH: Final = 64
_HOPELESS: Final = -8.0  # the regret below which a move is seldom tried again


class TreeArrays(NamedTuple):
    """A skeleton, with what a player can tell apart in it."""

    nodes: Ints
    sides: Ints
    bucket: Ints  # by level, the group of a card that is held or on the table
    recalled: Ints  # the same for a side's best in the trick before, and in the one before that
    moments: int  # how many of the latest calls a player recalls the moment of
    thrifty: bool  # of cards that do the same to the trick, only the weakest is weighed
    told: Ints  # by level, what its seña tells of a partner's card
    goodness: Floats  # by trick and level, as in `deck`
    # A hash table of information sets, whose first entry counts them. Each other entry has a key's
    # hash, and in its low bits a row of the regrets and strategies. Row 0 serves unknown keys.
    table: Ints


@inlined
def roll(seed: Ints) -> float:
    seed[0] = seed[0] * 6364136223846793005 + 1442695040888963407
    return float((seed[0] >> 33) & 0x7FFFFFFF) / 2147483648.0


@inlined
def _best(word: int) -> int:
    return max((word >> _TOP) & 127, (word >> _TOP + 7) & 127) - 1


@inlined
def lay(board: TreeArrays, word: int, place: int, level: int, ends_trick: bool) -> int:
    """The word with its best cards updated for a card of that level."""
    shift = _TOP + 7 * board.sides[place]
    top = (word >> shift) & 127
    word += max(0, level + 1 - top) << shift
    if ends_trick:
        older = min(31, word >> _MEMORY & 127) | min(31, word >> _MEMORY + 7 & 127) << 5
        return int(word & _GONE | (word >> _TOP & (1 << 14) - 1 | older << 14) << _MEMORY)
    return int(word)


@inlined
def call(board: TreeArrays, word: int) -> int:
    """The word after a call, whose moment is one more than the number of cards gone."""
    if not board.moments:
        return word
    moment = 1
    for card in range(_CALLS):
        moment += word >> card & 1
    moments = ((word & _GONE) >> _CALLS << 3 | moment) & (1 << 3 * board.moments) - 1
    return word & ~_GONE | moments << _CALLS | word & (1 << _CALLS) - 1


@inlined
def step(
    board: TreeArrays, deals: Ints, deal: int, node: int, word: int, action: int
) -> tuple[int, int]:
    nodes = board.nodes
    if action >= at.FIRST_CALL or nodes[node, at.KIND] > at.LAY_BEST:
        word = call(board, word) if action >= at.FIRST_CALL else word
        return np.int64(nodes[node, at.CHILD + action]), word  # type: ignore[return-value]
    place = np.int64(nodes[node, at.ACTOR])
    level = np.int64(deals[deal, place, action])
    child = np.int64(nodes[node, at.CHILD + at.TIES + np.sign(level - _best(word))])
    word = lay(board, word | 1 << 3 * place + action, place, level, nodes[node, at.LAST] == 1)  # type: ignore[arg-type]
    if child >= 0 and nodes[child, at.KIND] == at.TURN:
        best, side = -1, 0
        for other in range(len(board.sides)):
            for card in range(3):
                left = nodes[child, at.TURNED] >> other & ~word >> 3 * other + card & 1
                if left and deals[deal, other, card] > best:
                    best, side = deals[deal, other, card], board.sides[other]
        child = nodes[child, at.CHILD + side]
    return child, word  # type: ignore[return-value]


@inlined
def look(
    board: TreeArrays, gates: Bools, deals: Ints, deal: int, node: int, word: int
) -> tuple[int, int]:
    """The key of the actor's information set, and its actions as a mask."""
    nodes, best = board.nodes, _best(word)
    kind, place = nodes[node, at.KIND], nodes[node, at.ACTOR]
    side, memory = board.sides[place], word >> _MEMORY
    if memory:
        recalled = board.recalled
        older = 32 * recalled[1, max(0, (memory >> 14 & 31) - 1)]
        older += recalled[1, max(0, (memory >> 19) - 1)]
        newer = 64 * recalled[0, max(0, (memory & 127) - 1)]
        memory = 4096 * older + newer + recalled[0, max(0, (memory >> 7 & 127) - 1)]
    key, actions, last = 0 if best < 0 else board.bucket[best] + 1, 0, -1
    for card in range(3):
        if not word >> 3 * place + card & 1:
            level = deals[deal, place, card]
            relation = at.TIES + np.sign(level - best)
            seen = 3 * board.bucket[level] + relation
            key = key * 64 + seen
            if board.thrifty and (relation == at.LOSES or nodes[node, at.LAST]):
                seen = relation
            if kind == at.LAY_BEST:
                actions = 1 << card
            elif kind == at.LAY and seen != last:
                actions |= 1 << card
            last = seen
    first = second = 0
    for other in range(len(board.sides)):
        if other != place and board.sides[other] == side:
            for card in range(3):
                if nodes[node, at.ACTIVE] >> other & ~word >> 3 * other + card & 1:
                    told = board.told[deals[deal, other, card]]
                    first, second = max(first, told), max(second, min(first, told))
    key = ((key * 8 + 2 * first + min(1, second)) << 22 | memory) << 15
    key |= nodes[node, at.SITUATION] + 1
    if board.moments:
        key += ((word & _GONE) >> _CALLS) * _MIXER
    for action in range(0 if kind > at.LAY_BEST else at.FIRST_CALL, at.MOST_ACTIONS):
        if nodes[node, at.CHILD + action] != at.NONE and (
            action < at.FIRST_CALL or gates[nodes[node, at.GATE + action - at.FIRST_CALL]]
        ):
            actions |= 1 << action
    return key, actions


@inlined
def slot_of(board: TreeArrays, key: int, room: int) -> int:
    """The row of an information set. A new one gets the next row, while that is below `room`."""
    index, size = board.table, len(board.table) - 1
    mixed = (key ^ key >> 31) * _MIXER
    mark, place = mixed & ~ROW, mixed >> 40 & size - 1
    while index[place + 1] & ~ROW != mark:
        if index[place + 1] == 0:
            if index[0] + 1 >= room:
                return 0
            index[0] += 1
            index[place + 1] = mark | index[0]
        else:
            place = place + 1 & size - 1
    return int(index[place + 1] & ROW)


@inlined
def columns_at(board: TreeArrays, node: int, word: int) -> int:
    """Each action's column in the tables, in 4 bits. A card's is its rank among those held."""
    columns = 0x543210
    if board.nodes[node, at.KIND] <= at.LAY_BEST:
        gone = word >> 3 * board.nodes[node, at.ACTOR]
        columns -= 0x110 * (gone & 1) + 0x100 * (gone >> 1 & 1)
    return columns


@inlined
def _share_out(
    weights: Floats, slot: int, actions: int, columns: int, out: Floats, row: int
) -> None:
    """Chances in proportion to the positive weights. With none, any move but a call."""
    width, total = weights.shape[1], 0.0
    for action in range(width):
        out[row, action] = max(0.0, weights[slot, columns >> 4 * action & 7]) * (
            actions >> action & 1
        )
        total += out[row, action]
    if total <= 0.0:
        for action in range(width):
            out[row, action] = (actions >> action & 1) * (1.0 if action < at.FIRST_CALL else 0.1)
            total += out[row, action]
    for action in range(width):
        out[row, action] /= total


@inlined
def _pick(chances: Floats, row: int, width: int, luck: float) -> int:
    picked = 0
    for action in range(width):
        if chances[row, action] > 0.0:
            picked = action
            luck -= chances[row, action]
            if luck < 0.0:
                break
    return picked


@inlined
def _next_action(actions: int, after: int) -> int:
    for action in range(after + 1, at.MOST_ACTIONS):
        if actions >> action & 1:
            return action
    return -1


@kernel
def train(
    board: TreeArrays,
    gates: Bools,
    payoffs: Floats,
    deals: Ints,
    words: Ints,
    regrets: Floats,
    sums: Floats,
    frozen: int,
    slips: float,
    rounds: int,
    seed: Ints,
    frames: Ints,
    work: Floats,
) -> None:
    """External-sampling Monte Carlo CFR. The `frozen` side keeps to what is in `sums`.

    A share `slips` of the sampled moves is made at random, so that every move gets an answer.
    """
    nodes, width = board.nodes, regrets.shape[1]
    room = len(regrets) * (frozen < 0)  # a response adds no rows
    for number in range(rounds):
        learner = number % len(board.sides)
        if board.sides[learner] == frozen:
            continue
        deal, prunes = int(roll(seed) * len(deals)), roll(seed) < 0.9
        node, word, depth = number * 0, words[deal], number * 0
        while True:
            while node >= 0:
                key, actions = look(board, gates, deals, deal, node, word)
                action = _next_action(actions, number * 0 - 1)
                if actions != 1 << action:
                    slot, actor = slot_of(board, key, room), nodes[node, at.ACTOR]
                    fixed = board.sides[actor] == frozen
                    columns = columns_at(board, node, word)
                    _share_out(sums if fixed else regrets, slot, actions, columns, work, depth)
                    if actor == learner:
                        for other in range(width):
                            hopeless = regrets[slot, columns >> 4 * other & 7] < _HOPELESS
                            if prunes and hopeless and not work[depth, other]:
                                actions &= ~(1 << other)
                        action = _next_action(actions, number * 0 - 1)
                        frames[depth, 0], frames[depth, 1], frames[depth, 2] = node, word, slot
                        frames[depth, 3], frames[depth, 4] = actions, action
                        depth += 1
                    else:
                        if slot and not fixed:
                            for other in range(width):
                                sums[slot, columns >> 4 * other & 7] += work[depth, other]
                        action = _pick(work, depth, width, roll(seed))
                if nodes[node, at.ACTOR] != learner and roll(seed) < slips:
                    if nodes[node, at.KIND] == at.LAY:
                        actions |= ~word >> 3 * nodes[node, at.ACTOR] & 7
                    _share_out(regrets, number * 0, actions, number * 0, work, depth)
                    action = _pick(work, depth, width, roll(seed))
                node, word = step(board, deals, deal, node, word, action)
            value = payoffs[~node] * (1 - 2 * board.sides[learner])
            while depth:
                top = depth - 1
                slot, actions, action = frames[top, 2], frames[top, 3], frames[top, 4]
                work[top, at.MOST_ACTIONS + action] = value
                frames[top, 4] = action = _next_action(actions, action)
                if action >= 0:
                    node, word = step(board, deals, deal, frames[top, 0], frames[top, 1], action)
                    break
                value, depth = 0.0, top
                for action in range(width):
                    value += work[top, action] * work[top, at.MOST_ACTIONS + action]
                columns = columns_at(board, frames[top, 0], frames[top, 1])
                for action in range(width):
                    if slot and actions >> action & 1:
                        gain = work[top, at.MOST_ACTIONS + action] - value
                        regrets[slot, columns >> 4 * action & 7] += gain
            if not depth:
                break


@inlined
def _lean(chances: Floats, row: int, width: int, actions: int, wanted: int, habit: float) -> None:
    """Move a share of the other actions' chance to the `wanted` ones or, if negative, from them."""
    if habit < 0.0:
        wanted, habit = ~wanted, -habit
    wanted &= actions
    if wanted == 0 or wanted == actions:
        return
    moved = kept = 0.0
    for action in range(width):
        if wanted >> action & 1:
            kept += chances[row, action] + 1e-4
        else:
            moved += habit * chances[row, action]
            chances[row, action] *= 1.0 - habit
    for action in range(width):
        if wanted >> action & 1:
            chances[row, action] += moved * (chances[row, action] + 1e-4) / kept


@inlined
def _goodness(board: TreeArrays, deals: Ints, deal: int, node: int, word: int) -> float:
    """That of the actor's best card, in the hand or on the table. A last one may face a rival's."""
    place, trick = board.nodes[node, at.ACTOR], board.nodes[node, at.TRICK]
    own = (word >> _TOP + 7 * board.sides[place] & 127) - 1
    theirs = (word >> _TOP + 7 * (1 - board.sides[place]) & 127) - 1
    for card in range(3):
        own = max(own, deals[deal, place, card] * (~word >> 3 * place + card & 1))
    if trick == 2 and theirs >= 0:
        return float(1 + np.sign(own - theirs)) / 2
    return float(board.goodness[trick, own])


@inlined
def chances_at(
    board: TreeArrays,
    gates: Bools,
    strategy: Floats,
    habit: Floats,
    deals: Ints,
    deal: int,
    node: int,
    word: int,
    out: Floats,
    row: int,
) -> tuple[int, int]:
    """Fill a row with a strategy's chances, bent by a rival's habits."""
    key, actions = look(board, gates, deals, deal, node, word)
    slot, width = slot_of(board, key, node * 0), strategy.shape[1]
    _share_out(strategy, slot, actions, columns_at(board, node, word), out, row)
    accepting, called = habit[at.ACCEPTING], board.nodes[node, at.CALLED]
    if habit[at.CALLING] != 0.0 or habit[at.BLUFFING] != 0.0:
        good = _goodness(board, deals, deal, node, word)
        calling = good * habit[at.CALLING] + (1 - good) * habit[at.BLUFFING]
        # Habits are mostly seen in first calls, and say less about raises.
        calling *= abs(calling) if called else 1.0
        _lean(out, row, width, actions, node * 0 - (1 << at.FIRST_CALL), calling)
    if accepting != 0.0 and board.nodes[node, at.KIND] == at.ANSWER and actions & 3 == 3:
        moved = accepting * out[row, 0]
        if accepting < 0.0:  # not even the timid give up their best cards
            best = board.bucket[deals[deal, board.nodes[node, at.ACTOR], 2]]
            moved = accepting * out[row, 1] * (1.0 - best / (board.bucket[-1] + 1)) * (called <= 1)
        out[row, 0], out[row, 1] = out[row, 0] - moved, out[row, 1] + moved
    return slot, actions


@kernel
def all_chances(
    board: TreeArrays,
    gates: Bools,
    strategy: Floats,
    habit: Floats,
    deals: Ints,
    words: Ints,
    node: int,
    out: Floats,
    found: Ints,
) -> None:
    for deal in range(len(deals)):
        found[deal, 0], found[deal, 1] = chances_at(
            board, gates, strategy, habit, deals, deal, node, words[deal], out, deal
        )


@kernel
def all_lay(
    board: TreeArrays, words: Ints, place: int, cards: Ints, level: int, ends: bool
) -> None:
    """In each word, lay that one of a place's cards, which shows as `level`; none if that is -1."""
    for deal in range(len(words)):
        gone = 1 << 3 * place + cards[deal] if level >= 0 else 0
        words[deal] = lay(board, words[deal] | gone, place, level, ends)


@kernel
def all_call(board: TreeArrays, words: Ints) -> None:
    for deal in range(len(words)):
        words[deal] = call(board, words[deal])


@kernel
def play_out(
    board: TreeArrays,
    gates: Bools,
    strategies: tuple[Floats, Floats],
    habits: Floats,
    deals: Ints,
    words: Ints,
    root: int,
    first: int,
    seed: Ints,
    work: Floats,
    outcomes: Ints,
) -> None:
    """Play each deal to its outcome, starting with the action `first` unless that is negative.

    With the same seed, a deal meets the same luck whatever the first action was.
    """
    start = seed[0]
    for deal in range(len(deals)):
        seed[0] = (start + deal) * _MIXER
        seed[0] ^= seed[0] >> 29
        node, word, action = root, words[deal], first
        while node >= 0:
            if action < 0:
                side, row = board.sides[board.nodes[node, at.ACTOR]], root * 0
                strategy = strategies[side]
                chances_at(board, gates, strategy, habits[side], deals, deal, node, word, work, row)
                action = _pick(work, row, strategy.shape[1], roll(seed))
            node, word = step(board, deals, deal, node, word, action)
            action = -1
        outcomes[deal] = ~node


@kernel
def draw(hands: Ints, shares: Floats, ends: Ints, seed: Ints, taken: Ints, out: Ints) -> None:
    """Fill each row with a hand for each seat, with no card twice, or start it with -1.

    Seat `n` draws among `hands[ends[n]:ends[n + 1]]`, whose running shares are in `shares`.
    """
    for row in range(len(out)):
        for seat in range(out.shape[1]):
            out[row, seat] = -1
            for attempt in range(300):
                # The first seat's draws are spread evenly, which makes a table of two near exact.
                luck = (row + roll(seed)) / len(out) if seat + attempt == 0 else roll(seed)
                low, high = ends[seat], ends[seat + 1] - 1
                while low < high:
                    middle = (low + high) // 2
                    low, high = (middle + 1, high) if shares[middle] <= luck else (low, middle)
                one, two, three = hands[low, 0], hands[low, 1], hands[low, 2]
                if taken[one] != row and taken[two] != row and taken[three] != row:
                    taken[one] = taken[two] = taken[three] = row
                    out[row, seat] = low
                    break
            if out[row, seat] < 0:
                out[row, 0] = -1
                break
