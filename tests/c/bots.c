// Bots, hints, reviews and matches.

#include "topics.h"

static PiocheBot *bot_of(const char *level, uint64_t iterations) {
    PiocheBot *bot;
    MUST(pioche_bot_new(level, 3, iterations, 0, &bot, NULL));
    return bot;
}

static void think_in_slices(PiocheBot *bot) {
    for (uint32_t done = 0; !done;) MUST(pioche_bot_think(bot, 3, &done, NULL));
}

static void every_level_plays_every_game(void) {
    for (int g = 0; g < GAMES; g++)
        for (uint32_t l = 0; pioche_level_name(l); l++) {
            PiocheGame *game = deal(SPECS[g], l);
            CHECK(play_with_bot(game, 3, pioche_level_name(l)) == 3);
            pioche_game_free(game);
        }
}

static void slices_choose_as_one_call_does_and_outlive_the_game(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        PiocheBot *whole = bot_of("expert", 20), *sliced = bot_of("expert", 20);
        PiocheMove chosen, best, moves[PIOCHE_MAX_MOVES];
        PiocheHint hints[PIOCHE_MAX_MOVES];
        size_t legal, count;
        MUST(pioche_game_legal_moves(game, moves, COUNT(moves), &legal));
        MUST(pioche_bot_choose(whole, game, &chosen, NULL));
        MUST(pioche_bot_start(sliced, game, NULL));
        pioche_game_free(game);
        think_in_slices(sliced);
        MUST(pioche_bot_best(sliced, &best, NULL));
        MUST(pioche_bot_hints(sliced, hints, COUNT(hints), &count, NULL));
        CHECK(best == chosen && count == legal && hints[0].move == best);
        for (size_t i = 0; i < count; i++) CHECK(hints[i].value >= 0 && hints[i].value <= 1);
        pioche_bot_free(whole), pioche_bot_free(sliced);
    }
}

// A digest of the game that `bot` plays against itself. It frees the bot.
static uint64_t game_played_by(PiocheBot *bot) {
    PiocheGame *game = deal("tausendeins(target=0)", 1);
    PiocheMove move;
    while (turn_of(game) != PIOCHE_NO_SEAT) {
        MUST(pioche_bot_choose(bot, game, &move, NULL));
        MUST(pioche_game_apply(game, move, NULL));
    }
    uint64_t played = digest(game);
    pioche_bot_free(bot), pioche_game_free(game);
    return played;
}

static void a_level_may_bring_its_own_iterations(void) {
    const char *const unsound[] = {"easy@", "easy@0", "easy@-1", "easy@20ms", "easy@1@2", "easy@18446744073709551616"};
    uint64_t with_20 = game_played_by(bot_of("ismcts", 20));
    PiocheBot *none = NULL;
    PiocheError error;
    CHECK(game_played_by(bot_of("ismcts", 5)) != with_20);
    CHECK(game_played_by(bot_of("ismcts@20", 5)) == with_20);
    CHECK(game_played_by(bot_of(" ISMCTS @ 20 ", 0)) == with_20);
    for (size_t i = 0; i < COUNT(unsound); i++) {
        FAILS(PIOCHE_BAD_BUDGET, pioche_bot_new(unsound[i], 0, 1, 0, &none, &error));
        CHECK(strstr(error.message, unsound[i]));
    }
    FAILS(PIOCHE_UNKNOWN_LEVEL, pioche_bot_new("wizard@20", 0, 1, 0, &none, NULL));
    CHECK(none == NULL);
}

static void a_new_bot_goes_on_from_the_decisions_of_another(void) {
    PiocheGame *game = deal(SPECS[0], 2);
    PiocheBot *used = bot_of("random", 1), *restored = bot_of("random", 1);
    PiocheMove move;
    uint64_t decisions;
    MUST(pioche_bot_choose(used, game, &move, NULL));
    MUST(pioche_bot_start(used, game, NULL));
    MUST(pioche_bot_start_review(used, game, 0, NULL));
    MUST(pioche_bot_decisions(used, &decisions, NULL));
    CHECK(decisions == 2);
    MUST(pioche_bot_set_decisions(restored, decisions, NULL));
    uint64_t expected = game_played_by(used);
    CHECK(game_played_by(restored) == expected && game_played_by(bot_of("random", 1)) != expected);
    pioche_game_free(game);
}

static void a_review_of_random_play_finds_mistakes_costliest_first(void) {
    PiocheGame *game = deal("tausendeins(target=0)", 1);
    PiocheBot *bot = bot_of("expert", 30);
    PiocheMistake mistakes[24];
    PiocheMove moves[24];
    size_t count, found = 0;
    play_at_random(game, SIZE_MAX, 1);
    MUST(pioche_game_history(game, moves, COUNT(moves), &count, NULL));
    for (int32_t seat = 0; seat < 2; seat++) {
        MUST(pioche_bot_start_review(bot, game, seat, NULL));
        think_in_slices(bot);
        MUST(pioche_bot_mistakes(bot, mistakes, COUNT(mistakes), &count, NULL));
        for (size_t i = 0; i < count; i++, found++) {
            CHECK(mistakes[i].played == moves[mistakes[i].index] && mistakes[i].best != mistakes[i].played);
            CHECK(i == 0 || mistakes[i].loss <= mistakes[i - 1].loss);
        }
    }
    CHECK(found > 0);
    pioche_bot_free(bot), pioche_game_free(game);
}

static void a_bot_refuses_what_it_cannot_do(void) {
    PiocheGame *game = deal("tausendeins(target=0)", 1);
    PiocheBot *bot = bot_of("easy", 1), *none = NULL;
    PiocheError error;
    PiocheMove move;
    uint32_t done;
    FAILS(PIOCHE_UNKNOWN_LEVEL, pioche_bot_new("wizard", 0, 1, 0, &none, &error));
    CHECK(strstr(error.message, "expert"));
    FAILS(PIOCHE_BAD_BUDGET, pioche_bot_new("expert", 0, 0, 0, &none, NULL));
    CHECK(none == NULL);
    FAILS(PIOCHE_NOT_THINKING, pioche_bot_think(bot, 1, &done, NULL));
    FAILS(PIOCHE_NOT_THINKING, pioche_bot_best(bot, &move, NULL));
    play_at_random(game, SIZE_MAX, 1);
    FAILS(PIOCHE_GAME_OVER, pioche_bot_choose(bot, game, &move, NULL));
    pioche_bot_free(bot), pioche_game_free(game);
}

static void a_match_counts_the_same_however_it_is_split(void) {
    const char *spec = "tausendeins(target=0)";
    PiocheBot *bot = bot_of("random", 1);
    PiocheTally all = {.size = sizeof all}, first = all, rest = all;
    MUST(pioche_bot_arena(bot, bot, spec, 0, 10, 5, 2, &all, NULL));
    MUST(pioche_bot_arena(bot, bot, spec, 0, 3, 5, 1, &first, NULL));
    MUST(pioche_bot_arena(bot, bot, spec, 3, 7, 5, 1, &rest, NULL));
    CHECK(all.wins + all.draws + all.losses == 20 && all.sides == 2);
    CHECK(all.wins == first.wins + rest.wins && all.losses == first.losses + rest.losses);
    pioche_bot_free(bot);
}

static void a_tally_has_wilsons_interval(void) {
    PiocheTally tally = {.size = sizeof tally};
    MUST(pioche_tally_from_counts(50, 0, 50, 2, &tally, NULL));
    CHECK(tally.score == 0.5 && tally.low > 0.4037 && tally.low < 0.4039 && tally.high > 0.5961 && tally.high < 0.5963);
}

void test_bots(void) {
    RUN(every_level_plays_every_game);
    RUN(slices_choose_as_one_call_does_and_outlive_the_game);
    RUN(a_level_may_bring_its_own_iterations);
    RUN(a_new_bot_goes_on_from_the_decisions_of_another);
    RUN(a_review_of_random_play_finds_mistakes_costliest_first);
    RUN(a_bot_refuses_what_it_cannot_do);
    RUN(a_match_counts_the_same_however_it_is_split);
    RUN(a_tally_has_wilsons_interval);
}
