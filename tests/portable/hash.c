// Prints three hashes of many seeded games. Every CPU and binding must give those that hash.txt pins, and
// docs/formats.md says which of them a release may renew.
//
// Each is 32-bit FNV-1a: start at 2166136261, and for each byte, hash = (hash XOR byte) * 16777619 mod 2^32. A number
// is hashed as four bytes, little-endian, and text as UTF-8 without its NUL. The generator x starts at 1, and runs on
// from game to game. For each of SPECS in games.h, and each n from 1 to 40:
//
//   1. Deal the spec with the seed n * 0x9E3779B97F4A7C15 mod 2^64.
//   2. Until the game is over, or 400 moves are made: set x = x * 1664525 + 1013904223 mod 2^32, and make the legal
//      move whose index, among the legal moves in rising order, is (x >> 16) mod their count.
//
// `play` takes only numbers, so that no format can change it:
//
//   - the table as dealt: for each card or empty slot of the referee's view, its zone and its card (-1 if empty);
//   - before each move: the seat to move, the count of legal moves, and each of them;
//   - the table after the last move; 1 if the game is over, or else 0; the winners, as bits; and each seat's score.
//
// `formats` takes the position, the record and the save after the last move.
//
// The first line has no name. It is the one hash of release 0.1.0, which takes that position and that save.
//
// Bots are left out, because a release may make them stronger.

#include "games.h"

#include <inttypes.h>
#include <string.h>

static uint32_t hash_number(uint32_t hash, uint32_t number) {
    const uint8_t bytes[] = {number & 0xff, number >> 8 & 0xff, number >> 16 & 0xff, number >> 24};
    return fnv(hash, bytes, sizeof bytes);
}

static uint32_t hash_text(uint32_t hash, const char *text) { return fnv(hash, text, strlen(text)); }

static uint32_t hash_table(uint32_t hash, const PiocheGame *game) {
    PiocheView view = {.size = sizeof view};
    MUST(pioche_game_view(game, PIOCHE_REFEREE, &view, &error));
    for (uint32_t zone = 0; zone < view.zone_count; zone++) {
        const int32_t *cards = view.cards + view.zones[zone].first;
        for (uint32_t index = 0; index < view.zones[zone].count; index++)
            hash = hash_number(hash_number(hash, zone), (uint32_t)cards[index]);
    }
    return hash;
}

static uint32_t hash_result(uint32_t hash, const PiocheGame *game) {
    PiocheGameInfo info = {.size = sizeof info};
    PiocheResult result = {.size = sizeof result};
    MUST(pioche_game_info(game, &info, &error));
    MUST(pioche_game_result(game, &result, &error));
    hash = hash_number(hash_number(hash, result.over), result.winners);
    for (uint32_t seat = 0; seat < info.players; seat++) hash = hash_number(hash, (uint32_t)result.scores[seat]);
    return hash;
}

static uint32_t play_and_hash(uint32_t hash, PiocheGame *game, uint32_t *x) {
    hash = hash_table(hash, game);
    for (int made = 0; made < 400; made++) {
        PiocheMove moves[PIOCHE_MAX_MOVES];
        size_t count;
        int32_t seat;
        MUST(pioche_game_legal_moves(game, moves, PIOCHE_MAX_MOVES, &count));
        if (count == 0) break;
        MUST(pioche_game_turn(game, &seat));
        hash = hash_number(hash_number(hash, (uint32_t)seat), (uint32_t)count);
        for (size_t index = 0; index < count; index++) hash = hash_number(hash, moves[index]);
        play(game, x, 1);
    }
    return hash_result(hash_table(hash, game), game);
}

static const char *record(const PiocheGame *game) {
    static char text[1 << 16];
    size_t count;
    MUST(pioche_game_record(game, text, sizeof text, &count, &error));
    return text;
}

int main(void) {
    uint32_t of_release = FNV_START, of_play = FNV_START, of_formats = FNV_START, x = 1;
    for (size_t spec = 0; spec < SPEC_COUNT; spec++) {
        for (uint32_t n = 1; n <= 40; n++) {
            PiocheGame *game = deal(SPECS[spec], n);
            of_play = play_and_hash(of_play, game, &x);
            size_t count;
            const uint8_t *bytes = save(game, &count);
            const char *text = position(game);
            of_release = fnv(hash_text(of_release, text), bytes, count);
            of_formats = fnv(hash_text(hash_text(of_formats, text), record(game)), bytes, count);
            pioche_game_free(game);
        }
    }
    printf("%08" PRIx32 "\nplay %08" PRIx32 "\nformats %08" PRIx32 "\n", of_release, of_play, of_formats);
    return 0;
}
