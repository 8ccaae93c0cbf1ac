// Needs a library built with `--features inject-panic`, in which applying move 0xDEAD panics.

#include "../check.h"

static void a_panic_breaks_its_own_handle_and_no_other(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1), *other = deal(SPECS[g], 1), *copy = NULL;
        PiocheBot *bot;
        PiocheError error;
        PiocheMove move;
        int32_t seat = 99;
        MUST(pioche_bot_new("random", 1, 1, 0, &bot, NULL));

        FAILS(PIOCHE_PANIC, pioche_game_apply(game, 0xDEAD, &error));
        CHECK(error.status == PIOCHE_PANIC && strstr(error.message, "injected"));
        FAILS(PIOCHE_BROKEN, pioche_game_apply(game, 0, NULL));
        FAILS(PIOCHE_BROKEN, pioche_game_turn(game, &seat));
        FAILS(PIOCHE_BROKEN, pioche_game_copy(game, &copy, NULL));
        FAILS(PIOCHE_BROKEN, pioche_bot_choose(bot, game, &move, NULL));
        CHECK(seat == 99 && copy == NULL);
        pioche_game_free(game);

        MUST(pioche_bot_choose(bot, other, &move, NULL));
        play_at_random(other, SIZE_MAX, 1);
        CHECK(turn_of(other) == PIOCHE_NO_SEAT);
        pioche_bot_free(bot), pioche_game_free(other);
    }
}

int main(void) {
    RUN(a_panic_breaks_its_own_handle_and_no_other);
    return summary();
}
