// Batches and playouts.

#include "topics.h"

enum { ROWS = 4 };
static const char SPEC[] = "tausendeins(target=0)";

static PiocheStatus new_batch(uint64_t games, PiocheBatch **batch) {
    PiocheBatchSettings settings = {.size = sizeof settings};
    MUST(pioche_batch_default_settings(&settings, NULL));
    settings.games = games;
    return pioche_batch_new(SPEC, &settings, batch, NULL);
}

static void a_row_of_a_batch_is_the_game_of_its_seed(void) {
    PiocheBatch *batch;
    PiocheGameInfo info = {.size = sizeof info};
    PiocheResult result = {.size = sizeof result};
    PiocheMove moves[ROWS];
    int32_t seats[ROWS];
    float rewards[ROWS][2];
    uint8_t done[ROWS];
    uint64_t seed;
    MUST(new_batch(ROWS, &batch));
    MUST(pioche_batch_seed(batch, 0, &seed, NULL));
    PiocheGame *game = deal(SPEC, seed);
    MUST(pioche_game_info(game, &info, NULL));
    size_t width = info.observation_size;
    uint8_t *masks = allocate(ROWS * info.move_count);
    float *rows = allocate(ROWS * width * sizeof *rows), *single = allocate(width * sizeof *single);
    PiocheBatchBuffers buffers = {.size = sizeof buffers, .masks = masks, .masks_length = ROWS * info.move_count};
    buffers.observations = rows, buffers.observations_length = ROWS * width;
    buffers.seats = seats, buffers.rewards = *rewards, buffers.done = done;
    buffers.seats_length = buffers.done_length = ROWS, buffers.rewards_length = ROWS * 2;

    MUST(pioche_batch_observe(batch, &buffers, NULL));
    while (turn_of(game) >= 0) {
        MUST(pioche_game_observation(game, turn_of(game), single, width, NULL));
        CHECK(!done[0] && seats[0] == turn_of(game) && memcmp(rows, single, width * sizeof *rows) == 0);
        for (PiocheMove move = 0; move < info.move_count; move++)
            CHECK(masks[move] == (pioche_game_check_move(game, move, NULL, NULL) == PIOCHE_OK));
        MUST(pioche_batch_random_moves(batch, moves, ROWS, NULL));
        MUST(pioche_batch_step(batch, moves, ROWS, 0, &buffers, NULL));
        MUST(pioche_game_apply(game, moves[0], NULL));
    }
    MUST(pioche_game_result(game, &result, NULL));
    CHECK(done[0] == 1 && result.winners && rewards[0][0] == (result.winners & 1 ? 1 : -1));
    free(masks), free(rows), free(single), pioche_game_free(game), pioche_batch_free(batch);
}

static void one_bad_move_or_buffer_stops_the_whole_step(void) {
    PiocheBatch *batch;
    PiocheError error;
    PiocheMove moves[ROWS];
    int32_t seats[ROWS];
    PiocheBatchBuffers buffers = {.size = sizeof buffers, .seats = seats, .seats_length = ROWS}, bad = buffers;
    MUST(new_batch(ROWS, &batch));
    MUST(pioche_batch_random_moves(batch, moves, ROWS, NULL));
    bad.done = (uint8_t *)seats, bad.done_length = ROWS;
    FAILS(PIOCHE_BAD_ARGUMENT, pioche_batch_step(batch, moves, ROWS, 0, &bad, NULL));
    moves[2] = 9999;
    FAILS(PIOCHE_MOVE_OUT_OF_RANGE, pioche_batch_step(batch, moves, ROWS, 0, &buffers, &error));
    CHECK(error.offset == 2);
    MUST(pioche_batch_observe(batch, &buffers, NULL));
    for (int row = 0; row < ROWS; row++) CHECK(seats[row] == 0);
    pioche_batch_free(batch);
}

static void a_batch_beyond_any_memory_fails_with_a_status(void) {
    PiocheBatch *batch = NULL;
    FAILS(PIOCHE_OUT_OF_MEMORY, new_batch(UINT64_MAX, &batch));
    FAILS(PIOCHE_OUT_OF_MEMORY, new_batch(UINT64_C(1) << 48, &batch));
    FAILS(PIOCHE_BAD_ARGUMENT, new_batch(0, &batch));
    CHECK(batch == NULL);
}

static void playouts_do_not_depend_on_threads(void) {
    PiochePlayouts one = {.size = sizeof one}, three = one;
    MUST(pioche_playouts_run(SPEC, 0, 200, 1, 1, &one, NULL));
    MUST(pioche_playouts_run(SPEC, 0, 200, 1, 3, &three, NULL));
    CHECK(memcmp(&one, &three, sizeof one) == 0);
    CHECK(one.games == 200 && one.moves == 200 * 24 && one.wins[0] + one.wins[1] + one.draws == 200);
}

static PiocheGame *taken_out(const PiocheBatch *batch, size_t index) {
    PiocheGame *game;
    MUST(pioche_batch_game(batch, index, &game, NULL));
    return game;
}

static void a_game_goes_through_a_batch_and_comes_out_the_same(void) {
    PiocheGame *games[2] = {deal("dog-cards(max_turns=9)", 1), deal("dog-cards(max_turns=9)", 2)};
    PiocheBatchSettings settings = {.size = sizeof settings, .threads = 1, .iterations = 1};
    PiocheGameInfo info = {.size = sizeof info};
    PiocheBatch *batch, *loaded;
    PiocheMove moves[2];
    uint8_t save[1024], done[2] = {0};
    size_t first = 0, second = 1, count;
    play_at_random(games[0], 4, 1);
    MUST(pioche_game_info(games[0], &info, NULL));
    MUST(pioche_batch_from_games((const PiocheGame *const *)games, 2, &settings, &batch, NULL));
    MUST(pioche_batch_copy_games(batch, &first, 1, &second, 1, NULL));
    MUST(pioche_batch_save(batch, save, sizeof save, &count, NULL));
    MUST(pioche_batch_load(save, count, &loaded, NULL));

    size_t width = info.observation_size;
    uint8_t *last = allocate(4 * width), *single = allocate(width);
    PiocheBatchBuffers buffers = {.size = sizeof buffers, .done = done, .done_length = 2};
    buffers.compact_last_observations = last, buffers.compact_last_observations_length = 4 * width;
    while (!done[1]) {
        MUST(pioche_batch_random_moves(loaded, moves, 2, NULL));
        MUST(pioche_batch_step(loaded, moves, 2, 0, &buffers, NULL));
        MUST(pioche_game_apply(games[0], moves[1], NULL));
    }
    MUST(pioche_game_compact_observation(games[0], 1, single, width, NULL));
    CHECK(done[1] == 2 && memcmp(last + 3 * width, single, width) == 0);
    PiocheGame *ended = taken_out(loaded, 1);
    MUST(pioche_batch_reset(loaded, &second, 1, NULL));
    PiocheGame *reset = taken_out(loaded, 1);
    CHECK(digest(ended) == digest(games[0]) && digest(reset) == digest(games[1]));
    pioche_game_free(ended), pioche_game_free(reset), pioche_game_free(games[0]), pioche_game_free(games[1]);
    free(last), free(single), pioche_batch_free(batch), pioche_batch_free(loaded);
}

static void each_legal_move_is_rolled_out_and_solved(void) {
    PiocheGame *game = deal(SPEC, 1);
    PiochePlayouts played = {.size = sizeof played};
    PiocheRollouts results[16];
    PiocheMargin margins[16];
    PiocheMove legal[16];
    size_t count, rolled, solved;
    play_at_random(game, 10, 1);
    MUST(pioche_game_legal_moves(game, legal, COUNT(legal), &count));
    MUST(pioche_game_playouts(game, 0, 50, 1, 1, &played, NULL));
    MUST(pioche_game_rollouts(game, "medium", 0, 5, 1, 1, results, COUNT(results), &rolled, NULL));
    MUST(pioche_game_solve(game, margins, COUNT(margins), &solved, NULL));
    CHECK(played.moves == 50 * 14 && rolled == count && solved == count);
    for (size_t i = 0; i < count; i++)
        CHECK(results[i].move == legal[i] && results[i].moves == 5 * 14 && margins[i].move == legal[i]);
    pioche_game_free(game);
}

void test_batches(void) {
    RUN(a_row_of_a_batch_is_the_game_of_its_seed);
    RUN(one_bad_move_or_buffer_stops_the_whole_step);
    RUN(a_batch_beyond_any_memory_fails_with_a_status);
    RUN(a_game_goes_through_a_batch_and_comes_out_the_same);
    RUN(each_legal_move_is_rolled_out_and_solved);
    RUN(playouts_do_not_depend_on_threads);
}
