/* What a host does most, in two builds of the library:
 *
 *     frames NEW.so OLD.so WORK SPEC
 *
 * prints how many a CPU second each does. The builds take turns, so that a busy machine slows both alike. */
#include "builds.h"
#include <string.h>

enum { ROUNDS = 10, MOVES_A_GAME = 200, MOVES_A_ROUND = 40000 };

static const char *spec;
static PiocheView view = {.size = sizeof view};

static int move_at_random(const Build *build, PiocheGame *game, uint64_t *dice) {
    PiocheMove moves[PIOCHE_MAX_MOVES];
    size_t count;
    check(build->game_legal_moves(game, moves, PIOCHE_MAX_MOVES, &count));
    *dice = *dice * 6364136223846793005u + 1442695040888963407u;
    if (count > 0) check(build->game_apply(game, moves[(*dice >> 32) * count >> 32], &error));
    return count > 0;
}

/* Each of these gives how many moves it made. */
typedef double Work(const Build *build, uint64_t round);

/* List, apply, one view and one poll. */
static double frames(const Build *build, uint64_t round) {
    PiocheEvent events[256];
    size_t made = 0, count;
    for (uint64_t seed = round << 20; made < MOVES_A_ROUND; seed++) {
        PiocheGame *game;
        uint64_t dice = seed;
        check(build->game_new(spec, seed, &game, &error));
        for (size_t moves = 0, cursor = 0; moves < MOVES_A_GAME && move_at_random(build, game, &dice); moves++) {
            check(build->game_view(game, 0, &view, &error));
            check(build->game_events(game, 0, cursor, events, 256, &count, &error));
            cursor += count, made++;
        }
        build->game_free(game);
    }
    return (double)made;
}

/* List and apply, for a host that never asks for more. */
static double moves(const Build *build, uint64_t round) {
    size_t made = 0;
    for (uint64_t seed = round << 20; made < 20 * MOVES_A_ROUND; seed++) {
        PiocheGame *game;
        uint64_t dice = seed;
        check(build->game_new(spec, seed, &game, &error));
        while (move_at_random(build, game, &dice)) made++;
        build->game_free(game);
    }
    return (double)made;
}

static double playouts(const Build *build, uint64_t round) {
    size_t made = 0;
    for (uint64_t first = 0; made < 30 * MOVES_A_ROUND; first += 100) {
        PiochePlayouts result = {.size = sizeof result};
        check(build->playouts_run(spec, first, 100, round, 1, &result, &error));
        made += (size_t)result.moves;
    }
    return (double)made;
}

static Work *work_named(const char *name) {
    if (!strcmp(name, "frames")) return frames;
    if (!strcmp(name, "moves")) return moves;
    if (strcmp(name, "playouts")) fail("the work is frames, moves or playouts");
    return playouts;
}

int main(int argc, char **argv) {
    double done[BUILDS] = {0}, seconds[BUILDS] = {0};
    if (argc != 5) fail("usage: frames NEW.so OLD.so WORK SPEC");
    load_builds(argv[1], argv[2]);
    spec = argv[4];
    for (uint64_t round = 0; round < ROUNDS; round++) {
        for (int b = 0; b < BUILDS; b++) {
            double start = cpu_seconds();
            done[b] += work_named(argv[3])(&builds[b], round);
            seconds[b] += cpu_seconds() - start;
        }
    }
    printf("%.0f %.0f\n", done[NEW] / seconds[NEW], done[OLD] / seconds[OLD]);
    return 0;
}
