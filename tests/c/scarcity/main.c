// Memory whose amount the host decides may be lacking: the call then fails with a status and changes nothing. The
// linker's --wrap lets this program refuse the static library every block above a ceiling.

#include "../check.h"

enum { CEILING = 64 << 10, LARGE = 900 << 10, ROOM = 32 << 20 };

static size_t ceiling = SIZE_MAX;

#define CAPPED(name, parameters, arguments, bytes) \
    void *__real_##name parameters; \
    void *__wrap_##name parameters { return (bytes) > ceiling ? NULL : __real_##name arguments; }
CAPPED(malloc, (size_t size), (size), size)
CAPPED(calloc, (size_t count, size_t size), (count, size), count * size)
CAPPED(realloc, (void *old, size_t size), (old, size), size)

// The call gets PIOCHE_OUT_OF_MEMORY under the ceiling, and `status` without it.
#define LACKS(status, call) \
    (ceiling = CEILING, FAILS(PIOCHE_OUT_OF_MEMORY, call), ceiling = SIZE_MAX, FAILS(status, call))

static char text[ROOM];

static void what_grows_with_a_game_may_be_lacking(void) {
    static PiocheMove moves[50000];
    PiocheGame *game = deal("dog-cards(max_turns=40000)", 1), *made[3] = {0};
    PiocheBot *bot;
    size_t count, played = play_at_random(game, SIZE_MAX, 1);
    CHECK(played >= 40000);
    MUST(pioche_bot_new("expert", 1, 1, 0, &bot, NULL));
    LACKS(PIOCHE_OK, pioche_game_copy(game, &made[0], NULL));
    LACKS(PIOCHE_OK, pioche_bot_start_review(bot, game, 0, NULL));
    LACKS(PIOCHE_BUFFER_TOO_SMALL, pioche_game_events_json(game, 0, 0, NULL, NULL, NULL, 0, &count, NULL));
    LACKS(PIOCHE_OK, pioche_game_record(game, text, sizeof text, &count, NULL));
    LACKS(PIOCHE_OK, pioche_game_from_record(text, count - 1, &made[1], NULL));

    ceiling = CEILING;
    MUST(pioche_game_history(game, moves, COUNT(moves), &count, NULL));
    CHECK(count == played);
    MUST(pioche_game_save(game, (uint8_t *)text, sizeof text, &count, NULL));
    LACKS(PIOCHE_OK, pioche_game_load(text, count, &made[2], NULL));
    for (size_t i = 0; i < COUNT(made); i++) pioche_game_free(made[i]);
    pioche_bot_free(bot), pioche_game_free(game);
}

static void what_grows_with_a_follower_may_be_lacking(void) {
    PiocheGame *table = deal("dog-cards(max_turns=40000)", 1), *follower = follow(table, 0), *made[3] = {0};
    uint64_t before = digest(follower);
    size_t count;
    CHECK(play_at_random(table, SIZE_MAX, 1) >= 40000);
    LACKS(PIOCHE_OK, pioche_game_update_for(table, 0, NULL, (uint8_t *)text, sizeof text, &count, NULL));
    LACKS(PIOCHE_OK, pioche_game_follow(text, count, &made[0], NULL));

    ceiling = CEILING;
    FAILS(PIOCHE_OUT_OF_MEMORY, pioche_game_receive(follower, text, count, &(size_t){0}, NULL));
    ceiling = SIZE_MAX;
    CHECK(digest(follower) == before);
    MUST(pioche_game_receive(follower, text, count, &(size_t){0}, NULL));
    CHECK(turn_of(follower) == PIOCHE_NO_SEAT);

    LACKS(PIOCHE_OK, pioche_game_copy(follower, &made[1], NULL));
    ceiling = CEILING;
    MUST(pioche_game_save(follower, (uint8_t *)text, sizeof text, &count, NULL));
    LACKS(PIOCHE_OK, pioche_game_load(text, count, &made[2], NULL));
    for (size_t i = 0; i < COUNT(made); i++) pioche_game_free(made[i]);
    pioche_game_free(follower), pioche_game_free(table);
}

static void a_move_that_finds_no_room_is_not_made(void) {
    PiocheGame *game = deal("dog-cards(max_turns=100000)", 1);
    PiocheMove legal[PIOCHE_MAX_MOVES];
    PiocheStatus status = PIOCHE_OK;
    size_t count, made = 0;
    for (ceiling = CEILING; status == PIOCHE_OK; made += status == PIOCHE_OK) {
        MUST(pioche_game_legal_moves(game, legal, COUNT(legal), &count));
        status = pioche_game_apply(game, legal[0], NULL);
    }
    CHECK(status == PIOCHE_OUT_OF_MEMORY);
    CHECK(pioche_game_history(game, NULL, 0, &count, NULL) == PIOCHE_BUFFER_TOO_SMALL && count == made);
    LACKS(PIOCHE_OK, pioche_game_apply(game, legal[0], NULL));
    pioche_game_free(game);
}

// Writes `start`, then `filler` up to LARGE bytes, then `end`.
static size_t pad(const char *start, const char *filler, const char *end) {
    char *at = text + sprintf(text, "%s", start);
    while (at < text + LARGE) at += sprintf(at, "%s", filler);
    return (size_t)(at - text + sprintf(at, "%s", end));
}

static void what_grows_with_an_input_may_be_lacking(void) {
    PiocheGame *game = NULL;
    size_t length = pad("{\"game\":\"tausendeins\",\"hands\":[", "0,", "0]}");
    LACKS(PIOCHE_BAD_POSITION, pioche_game_from_position(text, length, 0, &game, NULL));
    length = pad("{", "\"\":0,", "\"\":0}");
    LACKS(PIOCHE_BAD_POSITION, pioche_game_from_position(text, length, 0, &game, NULL));
    length = pad("{\"", "x", "\":0}");
    LACKS(PIOCHE_BAD_POSITION, pioche_game_from_position(text, length, 0, &game, NULL));
    length = pad("game tausendeins\nseed 1\narrange ", "x", "");
    LACKS(PIOCHE_BAD_RECORD, pioche_game_from_record(text, length, &game, NULL));
    length = pad("seed ", "1", "");
    LACKS(PIOCHE_BAD_RECORD, pioche_game_from_record(text, length, &game, NULL));
    length = pad("\xFF\xFE", "  ", "");
    LACKS(PIOCHE_BAD_RECORD, pioche_game_from_record(text, length, &game, NULL));
    CHECK(game == NULL);
}

static void what_grows_with_a_match_or_with_phrases_may_be_lacking(void) {
    static PiocheDeal deals[4096];
    static char pack[PIOCHE_MAX_LANGUAGE_BYTES];
    PiocheGame *game = deal("tausendeins(target=100000)", 1);
    size_t count;
    play_at_random(game, SIZE_MAX, 1);
    LACKS(PIOCHE_OK, pioche_game_score_sheet(game, deals, COUNT(deals), &count, NULL));
    pioche_game_free(game);

    size_t length = (size_t)sprintf(text, "{\"@note\":\"%0*d\"}", 2 * CEILING, 0);
    LACKS(PIOCHE_OK, pioche_language_pack("es", text, length, NULL, pack, sizeof pack, &count, NULL));
}

static void a_batch_that_cannot_keep_its_moves_steps_on_and_says_so_when_they_are_asked_for(void) {
    PiocheBatchSettings settings = {.size = sizeof settings, .threads = 1, .games = 1, .iterations = 1};
    PiocheBatchBuffers buffers = {.size = sizeof buffers};
    PiocheBatch *batch;
    PiocheGame *game = NULL;
    PiocheMove move;
    size_t first = 0;
    MUST(pioche_batch_new("dog-cards(max_turns=100000)", &settings, &batch, NULL));
    ceiling = CEILING;
    for (int step = 0; step < CEILING; step++) {
        MUST(pioche_batch_random_moves(batch, &move, 1, NULL));
        MUST(pioche_batch_step(batch, &move, 1, 0, &buffers, NULL));
    }
    ceiling = SIZE_MAX;
    FAILS(PIOCHE_OUT_OF_MEMORY, pioche_batch_game(batch, 0, &game, NULL));
    MUST(pioche_batch_reset(batch, &first, 1, NULL));
    FAILS(PIOCHE_OK, pioche_batch_game(batch, 0, &game, NULL));
    pioche_game_free(game), pioche_batch_free(batch);
}

static void a_search_that_cannot_grow_still_chooses(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        PiocheBot *bot;
        PiocheMove move;
        MUST(pioche_bot_new("ismcts", 1, 5000, 0, &bot, NULL));
        ceiling = CEILING;
        MUST(pioche_bot_choose(bot, game, &move, NULL));
        ceiling = SIZE_MAX;
        FAILS(PIOCHE_OK, pioche_game_apply(game, move, NULL));
        pioche_bot_free(bot), pioche_game_free(game);
    }
}

int main(void) {
    RUN(what_grows_with_a_game_may_be_lacking);
    RUN(what_grows_with_a_follower_may_be_lacking);
    RUN(a_move_that_finds_no_room_is_not_made);
    RUN(what_grows_with_an_input_may_be_lacking);
    RUN(what_grows_with_a_match_or_with_phrases_may_be_lacking);
    RUN(a_batch_that_cannot_keep_its_moves_steps_on_and_says_so_when_they_are_asked_for);
    RUN(a_search_that_cannot_grow_still_chooses);
    return summary();
}
