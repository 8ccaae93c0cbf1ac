// The calls that a game loop makes every frame allocate nothing. The linker's --wrap sends the static library's
// allocations through here.

#include "../check.h"

static size_t allocations;

#define COUNTED(type, name, parameters, arguments) \
    type __real_##name parameters; \
    type __wrap_##name parameters { return allocations++, __real_##name arguments; }
COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(void *, realloc, (void *old, size_t size), (old, size))
COUNTED(int, posix_memalign, (void **memory, size_t alignment, size_t size), (memory, alignment, size))

static void the_allocations_of_the_library_are_counted(void) {
    allocations = 0;
    pioche_game_free(deal("tausendeins", 1));
    CHECK(allocations > 0);
}

static void look_as(const PiocheGame *game, int32_t viewer) {
    PiocheView view = {.size = sizeof view};
    PiocheEvent events[256];
    size_t count = 1;
    allocations = 0;
    MUST(pioche_game_view(game, viewer, &view, NULL));
    for (size_t cursor = 0; count > 0; cursor += count)
        MUST(pioche_game_events(game, viewer, cursor, events, COUNT(events), &count, NULL));
    CHECK(allocations == 0);
}

static void look_at(const PiocheGame *game) {
    const int32_t viewers[] = {0, 1, PIOCHE_SPECTATOR, PIOCHE_REFEREE};
    for (size_t v = 0; v < COUNT(viewers); v++) look_as(game, viewers[v]);
}

static void views_and_polls_allocate_nothing_in_short_and_long_games(void) {
    size_t longest = 0;
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1), *copy;
        size_t made = 0;
        for (size_t more = 0; more < 2000; more = 3 * more + 1) {
            made += play_at_random(game, more, 1);
            look_at(game);
            MUST(pioche_game_copy(game, &copy, NULL));
            look_at(copy);
            pioche_game_free(copy);
        }
        MUST(pioche_game_undo(game, NULL));
        look_at(game);
        if (made > longest) longest = made;
        pioche_game_free(game);
    }
    CHECK(longest > 1000);
}

static void views_and_polls_of_a_follower_allocate_nothing(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *table = deal(SPECS[g], 1), *player = follow(table, 1), *spectator = follow(table, PIOCHE_SPECTATOR);
        for (size_t more = 0; more < 2000; more = 3 * more + 1) {
            play_at_random(table, more, 1);
            catch_up(player, table), catch_up(spectator, table);
            look_as(player, 1), look_as(spectator, PIOCHE_SPECTATOR);
        }
        pioche_game_free(player), pioche_game_free(spectator), pioche_game_free(table);
    }
}

static void an_observation_allocates_nothing(void) {
    static float floats[2048];
    static uint8_t bytes[2048];
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        PiocheGameInfo info = {.size = sizeof info};
        MUST(pioche_game_info(game, &info, NULL));
        allocations = 0;
        MUST(pioche_game_observation(game, 0, floats, info.observation_size, NULL));
        MUST(pioche_game_compact_observation(game, 1, bytes, info.observation_size, NULL));
        CHECK(allocations == 0);
        pioche_game_free(game);
    }
}

// Starting a thread allocates, so this also shows that they are kept.
static void a_batch_of_resamples_on_two_threads_allocates_nothing_for_a_step(void) {
    enum { ROWS = 2048 };
    static PiocheMove moves[ROWS];
    PiocheGame *game = deal("tausendeins(target=0)", 1);
    PiocheBatchSettings settings = {.size = sizeof settings, .threads = 2, .games = ROWS, .iterations = 1};
    PiocheBatchBuffers buffers = {.size = sizeof buffers};
    PiocheBatch *batch;
    MUST(pioche_batch_from_resamples(game, 0, &settings, &batch, NULL));
    for (int step = 0; step < 60; step++) {
        if (step == 30) allocations = 0;
        MUST(pioche_batch_random_moves(batch, moves, ROWS, NULL));
        MUST(pioche_batch_step(batch, moves, ROWS, 1, &buffers, NULL));
    }
    // The second thread may get to run so late that its own start is counted.
    CHECK(allocations < 10);
    pioche_batch_free(batch), pioche_game_free(game);
}

static void a_batch_step_on_one_thread_allocates_nothing(void) {
    enum { ROWS = 4 };
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        PiocheGameInfo info = {.size = sizeof info};
        PiocheBatchSettings settings = {.size = sizeof settings};
        PiocheBatch *batch;
        PiocheMove moves[ROWS];
        uint8_t done[ROWS];
        size_t ended = 0;
        MUST(pioche_game_info(game, &info, NULL));
        MUST(pioche_batch_default_settings(&settings, NULL));
        settings.games = ROWS;
        MUST(pioche_batch_new(SPECS[g], &settings, &batch, NULL));
        PiocheBatchBuffers buffers = {.size = sizeof buffers, .done = done, .done_length = ROWS};
        buffers.masks = allocate(buffers.masks_length = ROWS * info.move_count);
        buffers.observations = allocate((buffers.observations_length = ROWS * info.observation_size) * sizeof(float));

        allocations = 0;
        for (; ended < 2; ended += done[0] != 0) {
            MUST(pioche_batch_random_moves(batch, moves, ROWS, NULL));
            MUST(pioche_batch_step(batch, moves, ROWS, 1, &buffers, NULL));
        }
        CHECK(allocations == 0);
        free(buffers.masks), free(buffers.observations), pioche_batch_free(batch), pioche_game_free(game);
    }
}

// Reading the spec may allocate, so the games are measured against a run of none.
static void a_playout_allocates_nothing(void) {
    for (int g = 0; g < GAMES; g++) {
        PiochePlayouts result = {.size = sizeof result};
        allocations = 0;
        MUST(pioche_playouts_run(SPECS[g], 0, 0, 1, 1, &result, NULL));
        size_t for_the_spec = allocations;
        MUST(pioche_playouts_run(SPECS[g], 0, 100, 1, 1, &result, NULL));
        CHECK(result.games == 100 && allocations == 2 * for_the_spec);
    }
}

int main(void) {
    RUN(the_allocations_of_the_library_are_counted);
    RUN(views_and_polls_allocate_nothing_in_short_and_long_games);
    RUN(views_and_polls_of_a_follower_allocate_nothing);
    RUN(a_batch_step_on_one_thread_allocates_nothing);
    RUN(an_observation_allocates_nothing);
    RUN(a_batch_of_resamples_on_two_threads_allocates_nothing_for_a_step);
    RUN(a_playout_allocates_nothing);
    return summary();
}
