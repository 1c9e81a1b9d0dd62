"""Observations as docs/programmers/rl.md describes them, built from a seat's view alone."""

from boomtable.games import BOXES


def observation(view):
    """Each part, by name and in order."""
    box, players = BOXES[view.game], len(view.scores)
    kinds = [card for card in box.cards if card not in box.left_out(view.rules)]
    seats = [(view.seat + step) % players for step in range(players)]

    def cards(held):
        return [held.count(kind) for kind in kinds]

    def each(values):
        return [values[seat] for seat in seats]

    def cards_of_each(rows):
        return [count for row in each(rows) for count in cards(row)]

    def flags(marked):
        return [int(seat in marked) for seat in seats]

    parts = {
        "hand": cards(view.hand),
        "hand_sizes": each(view.hand_sizes),
        "known": cards_of_each(view.known),
    }
    if view.game == "boom":
        parts |= {
            "scores": [100 * score // view.rules.target for score in each(view.scores)],
            "count": cards([str(view.count)]),
            "sheltered": [view.sheltered],
            "paused_by": flags([view.paused_by]),
            "reserve_sizes": each(view.reserve_sizes),
            "played": cards(view.pile + view.gone),
        }
    elif view.game == "kaboom":
        parts |= {
            "swapping": flags(view.swapping),
            "turn": flags([view.turn]),
            "face_up": cards_of_each(view.face_up),
            "face_down": list(map(len, each(view.face_down))),
            "draw_size": [view.draw_size],
            "pile": cards(view.pile),
            "top": cards([view.top]),
            "run_rank": cards([view.run_rank]),
            "run": [view.run],
            "flipped_wild": [view.flipped_wild],
            "gone": cards(view.gone),
        }
        if any(power.endswith("reverse") for power in view.powers.values()):
            parts["reversed"] = [view.direction < 0]
    else:
        left, right = view.piles
        parts |= {
            "scores": each(view.scores),
            "wins": each(view.wins),
            "playing": flags(view.playing),
            "turn": flags([view.turn]),
            "round": [view.round],
            "total": [view.total],
            "left": cards(left[-1:]),
            "right": cards(right[-1:]),
            "on_offer": cards([] if view.covered is None else view.piles[1 - view.covered][-1:]),
            "discards": cards(left + right),
            "shed": cards_of_each([row[-3:] for row in view.shed]),
            "draw_size": [view.draw_size],
        }
    return {name: [min(int(number), 255) for number in part] for name, part in parts.items()}
