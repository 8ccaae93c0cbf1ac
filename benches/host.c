/* The native side of `make bench`: `host MEASURE SPEC [SIZE]` prints one figure. Times are CPU time, but for threads and batches. */
#define _POSIX_C_SOURCE 200809L
#include <pioche.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SECONDS 0.2
#define CHECK(call) ((call) == PIOCHE_OK ? (void)0 : (fprintf(stderr, "%s failed\n", #call), exit(1)))

static const char *spec;
static size_t size;

static double now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Repeats `work`, which returns how many things it did, and gives things a second. */
static double rate(clockid_t clock, double (*work)(uint64_t round)) {
    double done = 0, start = now(clock), spent;
    uint64_t round = 0;
    do done += work(round++);
    while ((spent = now(clock) - start) < SECONDS);
    return done / spent;
}

static size_t below(size_t n) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (size_t)((state >> 32) * n >> 32);
}

static size_t play_randomly(PiocheGame *game, size_t most) {
    PiocheMove moves[PIOCHE_MAX_MOVES];
    size_t played = 0, count;
    for (; played < most; played++) {
        CHECK(pioche_game_legal_moves(game, moves, PIOCHE_MAX_MOVES, &count));
        if (count == 0) break;
        CHECK(pioche_game_apply(game, moves[below(count)], NULL));
    }
    return played;
}

static PiocheGame *deal(uint64_t seed) {
    PiocheGame *game;
    CHECK(pioche_game_new(spec, seed, &game, NULL));
    return game;
}

static double playouts(uint64_t round) {
    PiochePlayouts result = {.size = sizeof result};
    CHECK(pioche_playouts_run(spec, 0, size > 0 ? 100000 : 1000, round, size > 0 ? (uint32_t)size : 1, &result, NULL));
    return (double)result.moves;
}

static double host_loop(uint64_t round) {
    size_t moves = 0;
    for (uint64_t seed = round << 20; moves < 100000; seed++) {
        PiocheGame *game = deal(seed);
        moves += play_randomly(game, SIZE_MAX);
        pioche_game_free(game);
    }
    return (double)moves;
}

static double simulations(uint64_t round) {
    PiocheGame *game = deal(round);
    PiocheBot *bot;
    PiocheMove move;
    CHECK(pioche_bot_new("ismcts", round, size, 0, &bot, NULL));
    CHECK(pioche_bot_choose(bot, game, &move, NULL));
    pioche_bot_free(bot);
    pioche_game_free(game);
    return (double)size;
}

static PiocheGame *finished;
static uint8_t bytes[1 << 20];
static size_t length;

/* With a SIZE, the game is that many random moves; without, a whole match between medium bots. */
static void finish_and_save(void) {
    PiocheBot *bot;
    PiocheMove move;
    finished = deal(1);
    CHECK(pioche_bot_new("medium", 1, 1, 0, &bot, NULL));
    play_randomly(finished, size);
    while (size == 0 && pioche_bot_choose(bot, finished, &move, NULL) == PIOCHE_OK) CHECK(pioche_game_apply(finished, move, NULL));
    CHECK(pioche_game_save(finished, bytes, sizeof bytes, &length, NULL));
    pioche_bot_free(bot);
}

static double save(uint64_t round) {
    (void)round;
    for (int i = 0; i < 20; i++) CHECK(pioche_game_save(finished, bytes, sizeof bytes, &length, NULL));
    return 20;
}

static double load(uint64_t round) {
    (void)round;
    for (int i = 0; i < 20; i++) {
        PiocheGame *game;
        CHECK(pioche_game_load(bytes, length, &game, NULL));
        pioche_game_free(game);
    }
    return 20;
}

/* Each move is followed by a view and an event poll, as in an app. */
static double watched(uint64_t round) {
    PiocheGame *game = deal(round);
    PiocheView view = {.size = sizeof view};
    PiocheEvent events[256];
    size_t moves = 0, cursor = 0, count;
    for (; moves < size && play_randomly(game, 1); moves++, cursor += count) {
        CHECK(pioche_game_view(game, 0, &view, NULL));
        CHECK(pioche_game_events(game, 0, cursor, events, 256, &count, NULL));
    }
    pioche_game_free(game);
    return (double)moves;
}

/* SIZE moves, and then undo and view all the way back. */
static double undos(uint64_t round) {
    PiocheGame *game = deal(round);
    PiocheView view = {.size = sizeof view};
    size_t moves = play_randomly(game, size);
    while (pioche_game_undo(game, NULL) == PIOCHE_OK) CHECK(pioche_game_view(game, 0, &view, NULL));
    pioche_game_free(game);
    return (double)moves;
}

/* Each move is followed by an update for seat 0, which a follower receives. Gives the moves, and counts the bytes. */
static double followed(uint64_t round) {
    PiocheGame *game = deal(round), *follower;
    char revision[PIOCHE_MAX_REVISION_BYTES];
    size_t moves = 0, count, kept;
    CHECK(pioche_game_update_for(game, 0, NULL, bytes, sizeof bytes, &count, NULL));
    CHECK(pioche_game_follow(bytes, count, &follower, NULL));
    for (; moves < size && play_randomly(game, 1); moves++, length += count) {
        CHECK(pioche_game_revision(follower, 0, revision, sizeof revision, &count, NULL));
        CHECK(pioche_game_update_for(game, 0, revision, bytes, sizeof bytes, &count, NULL));
        CHECK(pioche_game_receive(follower, bytes, count, &kept, NULL));
    }
    pioche_game_free(follower);
    pioche_game_free(game);
    return (double)moves;
}

static double update_bytes(void) {
    double moves = 0;
    for (uint64_t round = 0; round < 20; round++) moves += followed(round);
    return (double)length / moves;
}

static PiocheBatch *batch;
static PiocheBatchBuffers buffers = {.size = sizeof buffers};
static PiocheMove *batch_moves;

static void open_batch(uint32_t threads) {
    PiocheBatchSettings settings = {.size = sizeof settings};
    PiocheGameInfo info = {.size = sizeof info};
    CHECK(pioche_game_info(deal(0), &info, NULL));
    CHECK(pioche_batch_default_settings(&settings, NULL));
    settings.games = size;
    settings.threads = threads;
    CHECK(pioche_batch_new(spec, &settings, &batch, NULL));
    buffers.masks = malloc(buffers.masks_length = size * info.move_count);
    buffers.observations = malloc(sizeof(float) * (buffers.observations_length = size * info.observation_size));
    batch_moves = malloc(size * sizeof *batch_moves);
}

static double batch_steps(uint64_t round) {
    (void)round;
    for (int i = 0; i < 10; i++) {
        CHECK(pioche_batch_random_moves(batch, batch_moves, size, NULL));
        CHECK(pioche_batch_step(batch, batch_moves, size, 1, &buffers, NULL));
    }
    return 10.0 * (double)size;
}

/* The first steps touch fresh pages and start the threads, and are not timed. */
static double batch_rate(uint32_t threads) {
    open_batch(threads);
    for (uint64_t round = 0; round < 30; round++) batch_steps(round);
    return rate(CLOCK_MONOTONIC, batch_steps);
}

/* From /proc, since getrusage would count the memory of the process that started this one. */
static double peak_megabytes(void) {
    char line[256];
    double kilobytes = 0;
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status)) sscanf(line, "VmHWM: %lf", &kilobytes);
    return kilobytes * 1024 / 1e6;
}

/* An expert with SIZE milliseconds makes 60 moves. Gives the longest that one took, in milliseconds. */
static double longest_thought(void) {
    PiocheGame *game = deal(1);
    PiocheBot *bot;
    PiocheMove move;
    double longest = 0;
    CHECK(pioche_bot_new("expert", 1, 0, (uint32_t)size, &bot, NULL));
    for (int moves = 0; moves < 60; moves++) {
        double start = now(CLOCK_THREAD_CPUTIME_ID), spent;
        if (pioche_bot_choose(bot, game, &move, NULL) != PIOCHE_OK) break;
        spent = now(CLOCK_THREAD_CPUTIME_ID) - start;
        if (spent > longest) longest = spent;
        CHECK(pioche_game_apply(game, move, NULL));
    }
    return longest * 1000;
}

static double measure(const char *name) {
    const clockid_t cpu = CLOCK_PROCESS_CPUTIME_ID;
    if (!strcmp(name, "playouts")) return rate(size > 0 ? CLOCK_MONOTONIC : cpu, playouts);
    if (!strcmp(name, "loop")) return rate(cpu, host_loop);
    if (!strcmp(name, "ismcts")) return rate(cpu, simulations);
    if (!strcmp(name, "watched")) return rate(cpu, watched);
    if (!strcmp(name, "undos")) return rate(cpu, undos);
    if (!strcmp(name, "followed")) return rate(cpu, followed);
    if (!strcmp(name, "update-bytes")) return update_bytes();
    if (!strcmp(name, "batch")) return batch_rate(1);
    if (!strcmp(name, "batch-two-threads")) return batch_rate(2);
    if (!strcmp(name, "save")) return finish_and_save(), rate(cpu, save);
    if (!strcmp(name, "load")) return finish_and_save(), rate(cpu, load);
    if (!strcmp(name, "save-bytes")) return finish_and_save(), (double)length;
    if (!strcmp(name, "longest-thought")) return longest_thought();
    if (!strcmp(name, "expert-memory")) return longest_thought(), peak_megabytes();
    if (!strcmp(name, "ismcts-memory")) return simulations(1), peak_megabytes();
    if (!strcmp(name, "live-games")) {
        for (size_t seed = 0; seed < size; seed++) play_randomly(deal(seed), 50);
        return peak_megabytes();
    }
    if (!strcmp(name, "viewed-games")) {
        PiocheView view = {.size = sizeof view};
        for (size_t seed = 0; seed < size; seed++) {
            PiocheGame *game = deal(seed);
            for (int moves = 0; moves < 50 && play_randomly(game, 1); moves++)
                CHECK(pioche_game_view(game, moves % 2, &view, NULL));
        }
        return peak_megabytes();
    }
    fprintf(stderr, "unknown measure %s\n", name);
    exit(2);
}

int main(int count, char **arguments) {
    if (count < 3) return fputs("usage: host MEASURE SPEC [SIZE]\n", stderr), 2;
    spec = arguments[2];
    size = count > 3 ? strtoul(arguments[3], NULL, 10) : 0;
    printf("%f\n", measure(arguments[1]));
    return 0;
}
