// A host that breaks its side of the header on purpose. .ci/sanitizers checks that each detector notices, which shows
// that it sees inside the library: that is where the bad accesses are made.

#include "../check.h"
#include <pthread.h>

static void *play(void *game) {
    play_at_random(game, 50, 1);
    return NULL;
}

static void *leak(void *unused) {
    deal("tausendeins", 1);
    return unused;
}

int main(int argc, char **argv) {
    const char *fault = argc == 2 ? argv[1] : "";
    PiocheGame *game = deal("tausendeins", 1);
    pthread_t thread;
    if (strcmp(fault, "overrun") == 0) {
        int32_t *seats = allocate(sizeof *seats);
        pioche_game_turn(game, seats + 1);
        free(seats);
    } else if (strcmp(fault, "overflow") == 0) {
        printf("%ld\n", (long)(INT32_MAX + (int32_t)pioche_version()));
    } else if (strcmp(fault, "leak") == 0) {
        // On a thread of its own, so that no stale pointer on this stack hides it.
        if (pthread_create(&thread, NULL, leak, NULL) == 0) pthread_join(thread, NULL);
    } else if (strcmp(fault, "race") == 0 && pthread_create(&thread, NULL, play, game) == 0) {
        turn_of(game);
        pthread_join(thread, NULL);
    }
    pioche_game_free(game);
    return 0;
}
