"""Deals each game, and lets bots play it to a winner."""

import pioche

MOVES_SHOWN = 6

for entry in pioche.catalogue():
    game = pioche.Game(entry.name, seed=7)
    bots = [pioche.Bot("medium", seed=1), pioche.Bot("easy", seed=2)]
    words = game.words("en", names=["North", "South"])

    print(f"==== {entry.title}, as North sees the deal")
    print(words.view(0))
    print("North may:", ", ".join(str(move) for move in game.legal_moves()))

    played = 0
    while (seat := game.turn) is not None:
        move = bots[seat].choose(game)
        game.apply(move)
        played += 1
        if played <= MOVES_SHOWN:
            print(f"  {words.seat(seat)}: {words.move(seat, move)} ({move})")

    print(f"  ... and {played - MOVES_SHOWN} more moves.")
    print(words.status(pioche.SPECTATOR), "Scores:", game.scores, end="\n\n")
