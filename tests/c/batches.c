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
    PiocheBatchBuffers buffers = {
        sizeof buffers, masks, ROWS * info.move_count, rows, ROWS * width, seats, ROWS, *rewards, ROWS * 2, done, ROWS};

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

void test_batches(void) {
    RUN(a_row_of_a_batch_is_the_game_of_its_seed);
    RUN(one_bad_move_or_buffer_stops_the_whole_step);
    RUN(a_batch_beyond_any_memory_fails_with_a_status);
    RUN(playouts_do_not_depend_on_threads);
}
