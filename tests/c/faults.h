// Spoils the arguments of a call, one fault at a time.
//
// TRY makes a call first as it is written, which must succeed and shows which faults its arguments offer. It then makes
// it once for each of those, on fresh handles, and checks the status, and that a failure wrote and changed nothing.

#ifndef FAULTS_H
#define FAULTS_H

#include "topics.h"

// Each fault, with the status that it must get.
#define FAULTS(X) \
    X(NO_FAULT, OK) X(NULL_ERROR, OK) X(NULL_LANGUAGE, OK) X(NULL_NAMES, OK) X(EXACT_CAPACITY, OK) \
    X(NULL_GAME, NULL_POINTER) X(NULL_BOT, NULL_POINTER) X(NULL_OPPONENT, NULL_POINTER) X(NULL_BATCH, NULL_POINTER) \
    X(NULL_INPUT, NULL_POINTER) X(NULL_STRUCT, NULL_POINTER) X(NULL_OUTPUT, NULL_POINTER) \
    X(NULL_BUFFER, NULL_POINTER) X(NULL_COUNT, NULL_POINTER) \
    X(SIZE_QUERY, BUFFER_TOO_SMALL) X(ZERO_CAPACITY, BUFFER_TOO_SMALL) X(SHORT_CAPACITY, BUFFER_TOO_SMALL) \
    X(ZERO_LENGTH, BAD_ARGUMENT) X(SHORT_LENGTH, BAD_ARGUMENT) X(LONG_LENGTH, BAD_ARGUMENT) \
    X(ZERO_SIZE, BAD_STRUCT_SIZE) X(SHORT_SIZE, BAD_STRUCT_SIZE) X(HUGE_SIZE, BAD_STRUCT_SIZE) \
    X(NEXT_SEAT, BAD_SEAT) X(NO_SEAT, BAD_SEAT) X(WRAPPED_SEAT, BAD_SEAT) X(LEAST_SEAT, BAD_SEAT) \
    X(REFEREE_AS_SEAT, BAD_SEAT) \
    X(NEXT_GAME, BAD_ARGUMENT) X(HUGE_GAME, BAD_ARGUMENT) \
    X(NEXT_INDEX, BAD_ARGUMENT) X(WRAPPED_INDEX, BAD_ARGUMENT) X(HUGE_INDEX, BAD_ARGUMENT) \
    X(NEXT_MOVE, MOVE_OUT_OF_RANGE) X(WRAPPED_MOVE, MOVE_OUT_OF_RANGE) X(HUGE_MOVE, MOVE_OUT_OF_RANGE) \
    X(HUGE_OUTCOME, BAD_OUTCOME) X(ZERO_THREADS, BAD_ARGUMENT) X(HUGE_THREADS, BAD_ARGUMENT) \
    X(BAD_UTF8, BAD_TEXT) X(BAD_NAME, BAD_TEXT) X(LONG_TEXT, TOO_LARGE) X(BAD_LANGUAGE, UNKNOWN_LANGUAGE) \
    X(OTHER_REVISION, STALE) X(BAD_SINCE, BAD_ARGUMENT) X(REFEREE_AS_FOLLOWER, BAD_ARGUMENT) X(CUT_UPDATE, BAD_UPDATE) \
    X(CUT_JSON, BAD_JSON) X(BAD_CODE, BAD_PHRASES) X(NO_FAILURE, BAD_ARGUMENT) X(HUGE_SEATS, OK) \
    X(CUT_SAVE, BAD_SAVE)

#define FAULT_NAME(fault, status) fault,
typedef enum { FAULTS(FAULT_NAME) FAULT_COUNT } Fault;

// What the calls are made on. The game is a copy of `model`.
typedef struct {
    const PiocheGame *model;
    PiocheGame *game;
    PiocheBot *bot;
    PiocheBatch *batch;
} Handles;
extern Handles handles;

// Where the calls write.
typedef struct {
    PiocheGame *game;
    PiocheBot *bot;
    PiocheBatch *batch;
    uint64_t room[4096];
} Outputs;
extern Outputs outputs;

int begin_call(void);
void end_call(const char *name, PiocheStatus status, const char *file, int line);
void note_tried(const char *name);

// `prepare` runs before each call, to make the handles that it needs besides the game.
#define TRY_AFTER(prepare, function, ...) \
    while (begin_call()) (prepare), end_call(#function, function(__VA_ARGS__), __FILE__, __LINE__)
#define TRY(...) TRY_AFTER((void)0, __VA_ARGS__)

// Offers a fault, and says whether this is the call to make it in.
int spoil(Fault fault);
void *sized(void *place, size_t size);
void *buffer(void);
size_t capacity(size_t item_size, int may_be_short);
size_t *count_out(void);
PiocheError *error_out(void);
const char *text_in(const char *text);
const char *language_in(void);
const char *const *names_in(void);

#define OR_NULL(fault, pointer) (spoil(fault) ? NULL : (pointer))
#define GAME OR_NULL(NULL_GAME, handles.game)
#define BOT OR_NULL(NULL_BOT, handles.bot)
#define BATCH OR_NULL(NULL_BATCH, handles.batch)
#define INPUT(pointer) OR_NULL(NULL_INPUT, pointer)
#define OUTPUT OR_NULL(NULL_OUTPUT, (void *)outputs.room)
#define NEW(kind) OR_NULL(NULL_OUTPUT, &outputs.kind)
#define SIZED(type) ((type *)sized(outputs.room, sizeof(type)))
#define BUFFER(type) (type *)buffer(), capacity(sizeof(type), 1), count_out()
#define ERROR_OUT error_out()
#define WORDS language_in(), names_in(), BUFFER(char), ERROR_OUT

// The games that are tried have two seats. A wrapped number would be a good one if it were cut to 8 or 16 bits.
#define VIEWER(good) \
    (spoil(NEXT_SEAT) ? 2 : spoil(NO_SEAT) ? PIOCHE_NO_SEAT : spoil(WRAPPED_SEAT) ? 0x10000 + (good) : \
        spoil(LEAST_SEAT) ? INT32_MIN : (good))
#define SEAT(good) (spoil(REFEREE_AS_SEAT) ? PIOCHE_REFEREE : VIEWER(good))
#define INDEX(end, huge) (spoil(NEXT_INDEX) ? (end) : spoil(WRAPPED_INDEX) ? 0x10000 : spoil(HUGE_INDEX) ? (huge) : 0)
#define GAME_INDEX (spoil(NEXT_GAME) ? pioche_catalogue_count() : spoil(HUGE_GAME) ? UINT32_MAX : 0)
#define MOVE(good, end) \
    (spoil(NEXT_MOVE) ? (end) : spoil(WRAPPED_MOVE) ? 0x10000 + (good) : spoil(HUGE_MOVE) ? UINT32_MAX : (good))
#define LENGTH(good) \
    (spoil(ZERO_LENGTH) ? 0 : spoil(SHORT_LENGTH) ? (good) - 1 : spoil(LONG_LENGTH) ? (good) + 1 : (good))
#define THREADS (spoil(ZERO_THREADS) ? 0 : spoil(HUGE_THREADS) ? UINT32_MAX : 1)

#endif
