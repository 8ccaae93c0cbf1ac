// A host of every struct that starts with its size, for a library in which all of them have grown.
//
// tools/abigen/tests/growth.rs builds that library, and compiles this with the header of the first release and with the
// grown one (GROWN). The library writes 7 into the new field `grown`, and refuses an input in which that is not 0.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(truth) ((truth) ? (void)0 : fail(#truth, __LINE__))
#define MUST(call) CHECK((call) == PIOCHE_OK)

static void fail(const char *text, int line) {
    printf("%s:%d: %s\n", __FILE__, line, text);
    exit(1);
}

// The struct under test lies here among guard bytes. They are not 0, so reading them as a field gets an input refused.
enum { GUARD = 0xA5 };
static union {
    uint64_t aligned;
    unsigned char bytes[1 << 16];
} room;
static size_t start, size;

// A zeroed struct with its size set, and no more aligned than its own header asks.
#define PLACE(type) ((type *)place(sizeof(type), _Alignof(type)))

static void claim(size_t claimed) {
    memcpy(room.bytes + start, &(uint32_t){(uint32_t)claimed}, sizeof(uint32_t));
}

static void *place(size_t its_size, size_t alignment) {
    start = alignment, size = its_size;
    memset(room.bytes, GUARD, sizeof room.bytes);
    memset(room.bytes + start, 0, size);
    claim(size);
    return room.bytes + start;
}

static int guards_stand(void) {
    for (size_t at = 0; at < sizeof room.bytes; at++)
        if ((at < start || at >= start + size) && room.bytes[at] != GUARD) return 0;
    return 1;
}

// Sizes that no release had are refused. The right one works, stays, and so works again.
#define SERVES(pointer, call)                                                   \
    do {                                                                        \
        const size_t wrong[] = {0, 4, size - 4, size - 1, size + 1, size + 4096}; \
        for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {             \
            claim(wrong[i]);                                                    \
            CHECK((call) == PIOCHE_BAD_STRUCT_SIZE);                            \
        }                                                                       \
        claim(size);                                                            \
        for (int round = 0; round < 2; round++) {                               \
            MUST(call);                                                         \
            CHECK((pointer)->size == size && guards_stand());                   \
        }                                                                       \
    } while (0)

#if GROWN
#define WRITES(pointer, call) \
    SERVES(pointer, call);    \
    CHECK((pointer)->grown == 7)
#define READS(pointer, call)            \
    SERVES(pointer, call);              \
    (pointer)->grown = 1;               \
    CHECK((call) == PIOCHE_UNSUPPORTED)
#else
#define WRITES SERVES
#define READS SERVES
#endif

// Each check of an output reads its last field, which a copy that stopped short would miss.

static void catalogue(void) {
    PiocheCatalogueGame *game = PLACE(PiocheCatalogueGame);
    WRITES(game, pioche_catalogue_game(0, NULL, game, NULL));
    CHECK(strcmp(game->title, "Tausendeins") == 0);

    PiocheCatalogueOption *option = PLACE(PiocheCatalogueOption);
    option->choices[PIOCHE_MAX_CHOICES - 1].label[95] = 1;
    WRITES(option, pioche_catalogue_option(0, 0, NULL, option, NULL));
    CHECK(strcmp(option->name, "players") == 0 && option->choices[PIOCHE_MAX_CHOICES - 1].label[95] == 0);

    PiocheCatalogueCard *card = PLACE(PiocheCatalogueCard);
    WRITES(card, pioche_catalogue_card(0, 0, NULL, card, NULL));
    CHECK(card->copies == 1 && card->label[0]);
}

static void playing(void) {
    PiocheGame *game, *waiting;
    MUST(pioche_game_new("tausendeins", 7, &game, NULL));
    MUST(pioche_game_new_with_host_chance("tausendeins", &waiting, NULL));

    PiocheGameInfo *info = PLACE(PiocheGameInfo);
    WRITES(info, pioche_game_info(game, info, NULL));
    CHECK(info->players == 2 && info->most_moves > 0);

    PiocheResult *result = PLACE(PiocheResult);
    result->ending[23] = 1;
    WRITES(result, pioche_game_result(game, result, NULL));
    CHECK(!result->over && result->ending[23] == 0);

    PiocheView *view = PLACE(PiocheView);
    view->facts[PIOCHE_MAX_FACTS - 1].number = 1;
    WRITES(view, pioche_game_view(game, 1, view, NULL));
    CHECK(view->viewer == 1 && view->facts[PIOCHE_MAX_FACTS - 1].number == 0);

    PiocheChance *chance = PLACE(PiocheChance);
    WRITES(chance, pioche_game_chance_request(waiting, chance, NULL));
    CHECK(chance->count == 24 && chance->weights[0] == 1);

    pioche_game_free(game);
    pioche_game_free(waiting);
}

static void counting(void) {
    PiocheTally *tally = PLACE(PiocheTally);
    WRITES(tally, pioche_tally_from_counts(3, 0, 1, 2, tally, NULL));
    CHECK(tally->score == 0.75 && tally->high > 0.75);

    PiochePlayouts *playouts = PLACE(PiochePlayouts);
    WRITES(playouts, pioche_playouts_run("tausendeins", 0, 2, 1, 1, playouts, NULL));
    CHECK(playouts->wins[0] + playouts->wins[1] + playouts->draws == 2);
}

static PiocheBatch *batch;

static PiocheStatus new_batch(const PiocheBatchSettings *settings) {
    pioche_batch_free(batch);
    batch = NULL;
    return pioche_batch_new("tausendeins", settings, &batch, NULL);
}

static void batches(void) {
    PiocheBatchSettings *settings = PLACE(PiocheBatchSettings);
    WRITES(settings, pioche_batch_default_settings(settings, NULL));
    CHECK(settings->games == 1 && settings->iterations == 100);

    const PiocheBatchSettings three = {.size = sizeof three, .threads = 1, .games = 3, .iterations = 1};
    *settings = three;
    READS(settings, new_batch(settings));
    MUST(new_batch(&three));

    uint8_t done[3] = {9, 9, 9};
    PiocheBatchBuffers *buffers = PLACE(PiocheBatchBuffers);
    buffers->done = done, buffers->done_length = 3;
    READS(buffers, pioche_batch_observe(batch, buffers, NULL));
    CHECK(done[2] == 0);
    pioche_batch_free(batch);
}

static size_t first_legal_move(const PiocheGame *game) {
    PiocheMove moves[PIOCHE_MAX_MOVES];
    size_t count;
    MUST(pioche_game_legal_moves(game, moves, PIOCHE_MAX_MOVES, &count));
    return moves[0];
}

static void stepping(void) {
    PiocheGame *game;
    PiocheGameInfo info = {.size = sizeof info};
    size_t values[1024];
    MUST(pioche_game_new("tausendeins", 7, &game, NULL));
    MUST(pioche_game_info(game, &info, NULL));
    for (size_t move = 0; move < info.move_count; move++) values[move] = 1000 + move;

    PiocheStepper *stepper = PLACE(PiocheStepper);
    stepper->game = game, stepper->values = values, stepper->value_count = info.move_count;
    SERVES(stepper, pioche_stepper_apply(stepper, (PiocheMove)first_legal_move(game)));
    CHECK(stepper->count > 0 && stepper->moves[0] == 1000 + first_legal_move(game));
    pioche_game_free(game);
}

int main(void) {
    catalogue();
    playing();
    counting();
    batches();
    stepping();
    return 0;
}
