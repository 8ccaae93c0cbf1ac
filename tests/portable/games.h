// The seeded games that every CPU and every binding must play alike. hash.c describes them.

#ifndef GAMES_H
#define GAMES_H

#include <pioche.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const SPECS[] = {
    "tausendeins",
    "tausendeins(target=0)",
    "tausendeins(target=300,melds=order,follow=suit)",
    "quelle-heure",
    "quelle-heure(players=3,placing=ordered,stock=all)",
    "quelle-heure(players=4,stock=none,max_turns=60)",
    "dog-cards",
    "dog-cards(players=3,joker_starts=false,thirteen_starts=true,max_turns=100)",
    "dog-cards(players=4,complete_rows=cleared)",
};
#define SPEC_COUNT (sizeof SPECS / sizeof *SPECS)

static PiocheError error;
#define MUST(call) must(call, #call)

static inline void must(PiocheStatus status, const char *call) {
    if (status == PIOCHE_OK) return;
    fprintf(stderr, "%s: %s: %s\n", call, pioche_status_name(status), error.message);
    exit(1);
}

static inline PiocheGame *deal(const char *spec, uint32_t number) {
    PiocheGame *game;
    MUST(pioche_game_new(spec, number * UINT64_C(0x9E3779B97F4A7C15), &game, &error));
    return game;
}

// Makes up to `most` moves, stepping the generator `x` once for each.
static inline void play(PiocheGame *game, uint32_t *x, int most) {
    for (int made = 0; made < most; made++) {
        PiocheMove moves[PIOCHE_MAX_MOVES];
        size_t count;
        MUST(pioche_game_legal_moves(game, moves, PIOCHE_MAX_MOVES, &count));
        if (count == 0) return;
        *x = *x * 1664525u + 1013904223u;
        MUST(pioche_game_apply(game, moves[(*x >> 16) % count], &error));
    }
}

#define FNV_START 2166136261u

static inline uint32_t fnv(uint32_t hash, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619u;
    return hash;
}

// The position of a game, until the next call.
static inline const char *position(const PiocheGame *game) {
    static char text[1 << 16];
    size_t count;
    MUST(pioche_game_position(game, text, sizeof text, &count, &error));
    return text;
}

// The save of a game, until the next call.
static inline const uint8_t *save(const PiocheGame *game, size_t *count) {
    static uint8_t bytes[1 << 20];
    MUST(pioche_game_save(game, bytes, sizeof bytes, count, &error));
    return bytes;
}

#endif
