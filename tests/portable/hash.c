// Prints one hash of many seeded games. Every CPU, binding and release must give the one in hash.txt.
//
// The hash is 32-bit FNV-1a: start at 2166136261, and for each byte, hash = (hash XOR byte) * 16777619 mod 2^32.
// The generator x starts at 1, and runs on from game to game. For each of SPECS in games.h, and each n from 1 to 40:
//
//   1. Deal the spec with the seed n * 0x9E3779B97F4A7C15 mod 2^64.
//   2. Until the game is over, or 400 moves are made: set x = x * 1664525 + 1013904223 mod 2^32, and make the legal
//      move whose index, among the legal moves in rising order, is (x >> 16) mod their count.
//   3. Hash the position as the library writes it (UTF-8, without the NUL), and then the bytes of the save.
//
// It is printed as eight lower-case hexadecimal digits. Bots are left out, because a release may make them stronger.

#include "games.h"

#include <inttypes.h>
#include <string.h>

int main(void) {
    uint32_t hash = FNV_START, x = 1;
    for (size_t spec = 0; spec < SPEC_COUNT; spec++) {
        for (uint32_t n = 1; n <= 40; n++) {
            PiocheGame *game = deal(SPECS[spec], n);
            play(game, &x, 400);
            const char *text = position(game);
            hash = fnv(hash, text, strlen(text));
            size_t count;
            const uint8_t *bytes = save(game, &count);
            hash = fnv(hash, bytes, count);
            pioche_game_free(game);
        }
    }
    printf("%08" PRIx32 "\n", hash);
    return 0;
}
