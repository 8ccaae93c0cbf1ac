/* Two builds of the library in one program. */
#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <pioche.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { NEW, OLD, BUILDS };

#define CALLS(X) \
    X(game_new) X(game_free) X(game_info) X(game_turn) X(game_apply) X(game_result) \
    X(game_legal_moves) X(game_view) X(game_events) X(playouts_run) \
    X(bot_new) X(bot_free) X(bot_choose) X(bot_start) X(bot_think)

typedef struct Build {
#define POINTER(name) __typeof__(pioche_##name) *name;
    CALLS(POINTER)
} Build;

static Build builds[BUILDS];
static PiocheError error;

static void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static void check(PiocheStatus status) {
    if (status != PIOCHE_OK) fail(error.message);
}

static Build load(const char *path) {
    Build build = {0};
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) fail(dlerror());
#define LOAD(name) \
    if (!(*(void **)&build.name = dlsym(library, "pioche_" #name))) fail(dlerror());
    CALLS(LOAD)
    return build;
}

static void load_builds(const char *new_path, const char *old_path) {
    builds[NEW] = load(new_path);
    builds[OLD] = load(old_path);
}

static inline double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}
