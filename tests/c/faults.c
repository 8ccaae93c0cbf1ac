#include "faults.h"

#define FAULT_ROW(fault, status) {#fault, PIOCHE_##status},
static const struct {
    const char *name;
    PiocheStatus status;
} EXPECTED[] = {FAULTS(FAULT_ROW)};

enum { UNWRITTEN = 0xA5 };

Handles handles;
Outputs outputs;

static int fault = -1;
static char offered[FAULT_COUNT];
static Outputs before;
static PiocheError error;
static size_t count, needed, item_bytes;
static int has_error;

int spoil(Fault offer) {
    offered[offer] = 1;
    return fault == (int)offer;
}

void note_tried(const char *name) {
    if (listing) printf("export %s\n", name);
}

int begin_call(void) {
    do fault++;
    while (fault != NO_FAULT && fault < FAULT_COUNT && !offered[fault]);
    if (fault == FAULT_COUNT) {
        fault = -1;
        memset(offered, 0, sizeof offered);
        return 0;
    }
    memset(&outputs, UNWRITTEN, sizeof outputs);
    memset(&error, UNWRITTEN, sizeof error);
    outputs.game = NULL, outputs.bot = NULL, outputs.batch = NULL;
    memcpy(&before, &outputs, sizeof before);
    count = SIZE_MAX, has_error = 0;
    MUST(pioche_game_copy(handles.model, &handles.game, NULL));
    return 1;
}

static int is_sound(PiocheStatus status) {
    const unsigned char *room = (const unsigned char *)outputs.room;
    if (status == PIOCHE_OK)
        return CHECK(*(unsigned char *)&error == UNWRITTEN) &&
               CHECK(fault != EXACT_CAPACITY || (count == needed && room[needed * item_bytes] == UNWRITTEN));
    return CHECK(memcmp(&outputs, &before, sizeof before) == 0) &&
           CHECK(count == (status == PIOCHE_BUFFER_TOO_SMALL ? needed : SIZE_MAX)) &&
           CHECK(digest(handles.game) == digest(handles.model)) &&
           CHECK(!has_error || (error.status == status && memchr(error.message, 0, 512) && error.message[0]));
}

void end_call(const char *name, PiocheStatus status, const char *file, int line) {
    if (fault == NO_FAULT) needed = count, note_tried(name);
    if (!check_status(EXPECTED[fault].status, status, name, file, line) || !is_sound(status))
        printf("    in %s, with %s\n", name, EXPECTED[fault].name);
    pioche_game_free(outputs.game), pioche_bot_free(outputs.bot), pioche_batch_free(outputs.batch);
    pioche_game_free(handles.game), pioche_bot_free(handles.bot), pioche_batch_free(handles.batch);
    handles = (Handles){.model = handles.model};
}

void *sized(void *place, size_t size) {
    uint32_t given = spoil(ZERO_SIZE) ? 0 : spoil(SHORT_SIZE) ? (uint32_t)size - 4 : (uint32_t)size;
    if (spoil(HUGE_SIZE)) given = UINT32_MAX;
    memcpy(place, &given, sizeof given);
    if (place == outputs.room) memcpy(before.room, &given, sizeof given);
    return OR_NULL(NULL_STRUCT, place);
}

void *buffer(void) {
    return spoil(SIZE_QUERY) || spoil(NULL_BUFFER) ? NULL : outputs.room;
}

size_t capacity(size_t item_size, int may_be_short) {
    item_bytes = item_size;
    if (spoil(SIZE_QUERY) || spoil(ZERO_CAPACITY)) return 0;
    if (may_be_short && spoil(SHORT_CAPACITY)) return needed - 1;
    return spoil(EXACT_CAPACITY) ? needed : sizeof outputs.room / item_size - 1;
}

size_t *count_out(void) {
    return OR_NULL(NULL_COUNT, &count);
}

PiocheError *error_out(void) {
    has_error = !spoil(NULL_ERROR);
    return has_error ? &error : NULL;
}

const char *text_in(const char *text) {
    static char too_long[4098];
    memset(too_long, ' ', sizeof too_long - 1);
    return spoil(BAD_UTF8) ? "\xC3(" : spoil(LONG_TEXT) ? too_long : INPUT(text);
}

const char *language_in(void) {
    return spoil(BAD_LANGUAGE) ? "la" : OR_NULL(NULL_LANGUAGE, "fr");
}

const char *const *names_in(void) {
    static const char *const good[] = {"North", NULL}, *const bad[] = {"North", "\xFF"};
    return spoil(BAD_NAME) ? bad : OR_NULL(NULL_NAMES, good);
}
