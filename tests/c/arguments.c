// Every export, with each of its arguments spoilt in turn. surface.sh fails if the header has one that is not here.

#include "faults.h"

#define SPEC text_in("tausendeins(target=0)")

// For the few exports that return no status.
#define HOLDS(function, arguments, truth) (note_tried(#function), CHECK(function arguments truth))
#define TAKES_NULL(function) (note_tried(#function), function(NULL))

static PiocheGameInfo info = {.size = sizeof info};
static PiocheView view = {.size = sizeof view};
static PiocheMove legal;
static int32_t mover;

// Quelle heure, just after a ghost or an unwanted hour has changed hands, so that seat 0 knows a fact.
static PiocheGame *game_with_a_fact(void) {
    PiocheGame *game = deal("quelle-heure", 1);
    PiocheMove moves[PIOCHE_MAX_MOVES];
    size_t count;
    do {
        if (!CHECK(play_at_random(game, 1, 1) == 1)) give_up();
        MUST(pioche_game_view(game, 0, &view, NULL));
    } while (view.fact_count == 0 || view.turns_played < 2 || strcmp(view.phase, "take") != 0);
    MUST(pioche_game_info(game, &info, NULL));
    MUST(pioche_game_legal_moves(game, moves, COUNT(moves), &count));
    legal = moves[0], mover = turn_of(game);
    return game;
}

static void calls_without_a_status_take_any_number(void) {
    HOLDS(pioche_version, (), == PIOCHE_VERSION);
    HOLDS(pioche_catalogue_count, (), >= GAMES);
    HOLDS(pioche_status_name, (INT32_MIN), != NULL);
    HOLDS(pioche_status_message, (INT32_MAX), != NULL);
    HOLDS(pioche_language_code, (3), == NULL);
    HOLDS(pioche_language_code, (UINT32_MAX), == NULL);
    HOLDS(pioche_level_name, (5), == NULL);
    HOLDS(pioche_level_name, (UINT32_MAX), == NULL);
    TAKES_NULL(pioche_game_free);
    TAKES_NULL(pioche_bot_free);
    TAKES_NULL(pioche_batch_free);
}

static void the_catalogue_checks_its_arguments(void) {
    TRY(pioche_seed_from_os, OUTPUT, ERROR_OUT);
    TRY(pioche_catalogue_game, GAME_INDEX, language_in(), SIZED(PiocheCatalogueGame), ERROR_OUT);
    TRY(pioche_catalogue_option, GAME_INDEX, INDEX(5, UINT32_MAX), language_in(), SIZED(PiocheCatalogueOption),
        ERROR_OUT);
    TRY(pioche_catalogue_card, GAME_INDEX, INDEX(24, UINT32_MAX), language_in(), SIZED(PiocheCatalogueCard), ERROR_OUT);
    TRY(pioche_catalogue_phrase, GAME_INDEX, text_in("title"), language_in(), BUFFER(char), ERROR_OUT);
    TRY(pioche_catalogue_json, language_in(), BUFFER(char), ERROR_OUT);
}

static uint32_t hand_size(int32_t seat) {
    const PiocheZone *zone = view.zones;
    while (zone->kind != PIOCHE_ZONE_HAND || zone->owner != seat) zone++;
    return zone->count;
}

static PiocheStepper *stepper_in(void) {
    static const size_t values[1024];
    static PiocheStepper stepper;
    stepper.game = GAME, stepper.values = INPUT(values), stepper.value_count = LENGTH(info.move_count);
    return sized(&stepper, sizeof stepper);
}

static void playing_checks_its_arguments(void) {
    const uint32_t order[] = {1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    TRY(pioche_game_new, SPEC, 1, NEW(game), ERROR_OUT);
    TRY(pioche_game_from_position, INPUT(MUST_BEAT), strlen(MUST_BEAT), 1, NEW(game), ERROR_OUT);
    TRY(pioche_game_copy, GAME, NEW(game), ERROR_OUT);
    TRY(pioche_game_spec, GAME, BUFFER(char), ERROR_OUT);
    TRY(pioche_game_info, GAME, SIZED(PiocheGameInfo), ERROR_OUT);
    TRY(pioche_game_turn, GAME, OUTPUT);
    TRY(pioche_game_legal_moves, GAME, BUFFER(PiocheMove));
    TRY(pioche_game_apply, GAME, MOVE(legal, info.move_count), ERROR_OUT);
    TRY(pioche_game_apply_as, GAME, SEAT(mover), MOVE(legal, info.move_count), ERROR_OUT);
    TRY(pioche_stepper_apply, stepper_in(), MOVE(legal, info.move_count));
    TRY(pioche_game_arrange, GAME, SEAT(0), INPUT(order), LENGTH(hand_size(0)), ERROR_OUT);
    TRY(pioche_game_resign, GAME, SEAT(0), ERROR_OUT);
    TRY(pioche_game_abandon, GAME, ERROR_OUT);
    TRY(pioche_game_result, GAME, SIZED(PiocheResult), ERROR_OUT);
    TRY(pioche_game_position, GAME, BUFFER(char), ERROR_OUT);
}

static void moves_check_their_arguments(void) {
    PiocheAction a;
    MUST(pioche_game_action(handles.model, mover, legal, &a, NULL));
    TRY(pioche_game_notation, GAME, MOVE(legal, info.move_count), BUFFER(char), ERROR_OUT);
    TRY(pioche_game_parse_move, GAME, text_in("take 1"), OUTPUT, ERROR_OUT);
    TRY(pioche_game_action, GAME, SEAT(0), MOVE(legal, info.move_count), OUTPUT, ERROR_OUT);
    TRY(pioche_game_check_turn, GAME, SEAT(mover), ERROR_OUT);
    TRY(pioche_game_check_move, GAME, MOVE(legal, info.move_count), language_in(), ERROR_OUT);
    TRY(pioche_game_find_move, GAME, text_in("take 1"), language_in(), OUTPUT, ERROR_OUT);
    TRY(pioche_game_read_move, GAME, text_in("take 1"), language_in(), names_in(), OUTPUT, ERROR_OUT);
    TRY(pioche_game_parse_card, GAME, text_in("ghost"), language_in(), OUTPUT, ERROR_OUT);
    TRY(pioche_game_aim, GAME, a.card, a.from.zone, a.from.index, a.to.zone, a.to.index, language_in(), OUTPUT,
        ERROR_OUT);

    const int32_t wild[] = {INT32_MIN, 0x10000, INT32_MAX};
    for (size_t w = 0; w < COUNT(wild); w++)
        for (int which = 0; which < 5; which++) {
            int32_t n[] = {a.card, a.from.zone, a.from.index, a.to.zone, a.to.index};
            PiocheMove move;
            n[which] = wild[w];
            FAILS(PIOCHE_BAD_ARGUMENT, pioche_game_aim(handles.model, n[0], n[1], n[2], n[3], n[4], NULL, &move, NULL));
        }
}

static void views_events_and_words_check_their_arguments(void) {
    size_t events;
    MUST(pioche_game_event_count(handles.model, 0, &events, NULL));
    TRY(pioche_game_view, GAME, VIEWER(0), SIZED(PiocheView), ERROR_OUT);
    TRY(pioche_game_resample, GAME, SEAT(0), 1, NEW(game), ERROR_OUT);
    TRY(pioche_game_observation, GAME, SEAT(0), OUTPUT, LENGTH(info.observation_size), ERROR_OUT);
    TRY(pioche_game_compact_observation, GAME, SEAT(0), OUTPUT, LENGTH(info.observation_size), ERROR_OUT);
    TRY(pioche_game_observation_scales, GAME, OUTPUT, LENGTH(info.observation_size), ERROR_OUT);
    TRY(pioche_game_information_key, GAME, SEAT(0), OUTPUT, LENGTH(PIOCHE_INFORMATION_KEY_BYTES), ERROR_OUT);
    TRY(pioche_game_observation_part, GAME, INDEX(info.observation_parts, UINT32_MAX), OUTPUT, ERROR_OUT);
    TRY(pioche_game_event_count, GAME, VIEWER(0), OUTPUT, ERROR_OUT);
    TRY(pioche_game_events, GAME, VIEWER(0), INDEX(events + 1, SIZE_MAX), buffer(), capacity(sizeof(PiocheEvent), 0),
        count_out(), ERROR_OUT);
    TRY(pioche_game_seat_text, GAME, SEAT(0), WORDS);
    TRY(pioche_game_zone_text, GAME, INDEX((int32_t)view.zone_count, -1), WORDS);
    TRY(pioche_game_move_text, GAME, SEAT(0), MOVE(legal, info.move_count), WORDS);
    TRY(pioche_game_reason, GAME, MOVE(legal, info.move_count), PIOCHE_NONE, SIZED(PiocheReason), ERROR_OUT);
    TRY(pioche_game_reason_text, GAME, MOVE(legal, info.move_count), PIOCHE_NONE, WORDS);
    TRY(pioche_game_event_text, GAME, VIEWER(0), INDEX(events, SIZE_MAX), WORDS);
    TRY(pioche_game_fact_text, GAME, VIEWER(0), INDEX(view.fact_count, UINT32_MAX), WORDS);
    TRY(pioche_game_status_text, GAME, VIEWER(0), WORDS);
    TRY(pioche_game_how_to_play, GAME, language_in(), BUFFER(char), ERROR_OUT);
    TRY(pioche_game_view_text, GAME, VIEWER(0), WORDS);
    TRY(pioche_game_view_json, GAME, VIEWER(0), WORDS);
    TRY(pioche_game_events_json, GAME, VIEWER(0), INDEX(events + 1, SIZE_MAX), WORDS);
}

static void packs_check_their_arguments(void) {
    static const char phrases[] = "{\"suit.H\": \"corazones\"}";
    TRY(pioche_language_phrases, language_in(), BUFFER(char), ERROR_OUT);
    TRY(pioche_language_pack, spoil(BAD_CODE) ? "e s" : text_in("es"), INPUT(phrases),
        strlen(phrases) - spoil(CUT_JSON), language_in(), BUFFER(char), ERROR_OUT);
}

static const PiocheError *failure_in(void) {
    static PiocheError failure;
    pioche_game_check_turn(handles.model, 1 - mover, &failure);
    if (spoil(NO_FAILURE)) failure.status = PIOCHE_OK;
    return INPUT(&failure);
}

static void refusals_check_their_arguments(void) {
    static const char *const all_seats[PIOCHE_MAX_SEATS];
    TRY(pioche_error_text, failure_in(), language_in(), spoil(HUGE_SEATS) ? all_seats : names_in(),
        spoil(HUGE_SEATS) ? UINT32_MAX : 2, BUFFER(char), ERROR_OUT);
    TRY(pioche_error_refusal, failure_in(), SIZED(PiocheRefusal), ERROR_OUT);
}

// Makes the calls of a test on `game`, which it frees, and not on the usual one.
static void try_on(PiocheGame *game, void (*calls)(void)) {
    const PiocheGame *usual = handles.model;
    handles.model = game;
    calls();
    handles.model = usual;
    pioche_game_free(game);
}

static void score_sheet_calls(void) {
    TRY(pioche_game_score_sheet, GAME, BUFFER(PiocheDeal), ERROR_OUT);
}

static void the_score_sheet_checks_its_arguments(void) {
    PiocheGame *game = deal("tausendeins", 1);
    play_at_random(game, 30, 1);
    try_on(game, score_sheet_calls);
}

static void history_calls(void) {
    static uint8_t save[1024];
    static char record[4096];
    size_t save_bytes, record_bytes, moves;
    FAILS(PIOCHE_BUFFER_TOO_SMALL, pioche_game_history(handles.model, NULL, 0, &moves, NULL));
    MUST(pioche_game_save(handles.model, save, sizeof save, &save_bytes, NULL));
    MUST(pioche_game_record(handles.model, record, sizeof record, &record_bytes, NULL));
    TRY(pioche_game_undo, GAME, ERROR_OUT);
    TRY(pioche_game_redo, GAME, ERROR_OUT);
    TRY(pioche_game_can_undo, GAME, OUTPUT, ERROR_OUT);
    TRY(pioche_game_can_redo, GAME, OUTPUT, ERROR_OUT);
    TRY(pioche_game_revealed, GAME, OUTPUT, ERROR_OUT);
    TRY(pioche_game_history, GAME, BUFFER(PiocheMove), ERROR_OUT);
    TRY(pioche_game_before_move, GAME, INDEX(moves, SIZE_MAX), NEW(game), ERROR_OUT);
    TRY(pioche_game_save, GAME, BUFFER(uint8_t), ERROR_OUT);
    TRY(pioche_game_load, INPUT(save), save_bytes, NEW(game), ERROR_OUT);
    TRY(pioche_game_record, GAME, BUFFER(char), ERROR_OUT);
    TRY(pioche_game_from_record, INPUT(record), record_bytes - 1, NEW(game), ERROR_OUT);
}

static void history_checks_its_arguments(void) {
    PiocheGame *game = deal("dog-cards", 1);
    play_at_random(game, 5, 1);
    MUST(pioche_game_undo(game, NULL));
    try_on(game, history_calls);
}

static void chance_calls(void) {
    TRY(pioche_game_new_with_host_chance, SPEC, NEW(game), ERROR_OUT);
    TRY(pioche_game_from_position_with_host_chance, INPUT(MUST_BEAT), strlen(MUST_BEAT), NEW(game), ERROR_OUT);
    TRY(pioche_game_chance_request, GAME, SIZED(PiocheChance), ERROR_OUT);
    TRY(pioche_game_supply_chance, GAME, spoil(HUGE_OUTCOME) ? 0x10001 : 1, ERROR_OUT);
    TRY(pioche_game_retract_chance, GAME, ERROR_OUT);
}

static void chance_checks_its_arguments(void) {
    PiocheGame *game;
    MUST(pioche_game_new_with_host_chance("tausendeins", &game, NULL));
    MUST(pioche_game_supply_chance(game, 0, NULL));
    try_on(game, chance_calls);
}

static void revisions_check_their_arguments(void) {
    Revision own = revision_of(handles.model, mover), other = revision_of(handles.model, 1 - mover);
    TRY(pioche_game_revision, GAME, VIEWER(0), BUFFER(char), ERROR_OUT);
    TRY(pioche_game_check_revision, GAME, SEAT(mover), spoil(OTHER_REVISION) ? other.text : text_in(own.text),
        ERROR_OUT);
    TRY(pioche_game_apply_at_revision, GAME, SEAT(mover), MOVE(legal, info.move_count),
        spoil(OTHER_REVISION) ? other.text : text_in(own.text), ERROR_OUT);
}

// NULL is no fault here: it asks for everything.
static const char *since_in(const char *revision) {
    const char *text = spoil(BAD_SINCE) ? "yesterday" : revision;
    return spoil(BAD_UTF8) || spoil(LONG_TEXT) ? text_in(text) : text;
}

static Update update;

static void follower_calls(void) {
    TRY(pioche_game_follow, INPUT(update.bytes), update.length - spoil(CUT_UPDATE), NEW(game), ERROR_OUT);
    TRY(pioche_game_receive, GAME, INPUT(update.bytes), update.length - spoil(CUT_UPDATE), OUTPUT, ERROR_OUT);
    TRY(pioche_game_viewer, GAME, OUTPUT, ERROR_OUT);
}

static void updates_check_their_arguments(void) {
    PiocheGame *start = deal("quelle-heure", 1);
    Revision since = revision_of(start, 0);
    TRY(pioche_game_update_for, GAME, spoil(REFEREE_AS_FOLLOWER) ? PIOCHE_REFEREE : VIEWER(0), since_in(since.text),
        BUFFER(uint8_t), ERROR_OUT);
    update = update_for(handles.model, 0, NULL);
    try_on(follow(start, 0), follower_calls);
    free(update.bytes), pioche_game_free(start);
}

static void thinking_bot(void) {
    MUST(pioche_bot_new("random", 1, 1, 0, &handles.bot, NULL));
    MUST(pioche_bot_start(handles.bot, handles.game, NULL));
}

static void bots_check_their_arguments(void) {
    TRY(pioche_bot_new, text_in("easy"), 1, 1, 0, NEW(bot), ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_decisions, BOT, OUTPUT, ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_set_decisions, BOT, UINT64_MAX, ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_choose, BOT, GAME, OUTPUT, ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_start, BOT, GAME, ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_start_review, BOT, GAME, SEAT(0), ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_think, BOT, 1, OUTPUT, ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_best, BOT, OUTPUT, ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_hints, BOT, BUFFER(PiocheHint), ERROR_OUT);
    TRY_AFTER(thinking_bot(), pioche_bot_arena, BOT, OR_NULL(NULL_OPPONENT, handles.bot), SPEC,
        spoil(HUGE_INDEX) ? UINT64_MAX : 0, 2, 1, THREADS, SIZED(PiocheTally), ERROR_OUT);
    TRY(pioche_tally_from_counts, 1, 2, 3, spoil(ZERO_LENGTH) ? 0 : 2 + INDEX(PIOCHE_MAX_SEATS - 1, UINT32_MAX - 2),
        SIZED(PiocheTally), ERROR_OUT);
}

// A short buffer needs a review that has found something.
static void a_review_checks_its_arguments(void) {
    PiocheGame *game = deal("tausendeins(target=200)", 1);
    PiocheBot *bot;
    play_at_random(game, SIZE_MAX, 1);
    MUST(pioche_bot_new("expert", 1, 20, 0, &bot, NULL));
    MUST(pioche_bot_start_review(bot, game, 0, NULL));
    for (uint32_t done = 0; !done;) MUST(pioche_bot_think(bot, 100, &done, NULL));
    TRY(pioche_bot_mistakes, OR_NULL(NULL_BOT, bot), BUFFER(PiocheMistake), ERROR_OUT);
    pioche_bot_free(bot), pioche_game_free(game);
}

static PiocheBatchSettings settings;
static PiocheBatchBuffers buffers;
static PiocheMove batch_moves[3];

static void batch_of_two(void) {
    settings = (PiocheBatchSettings){.size = sizeof settings, .threads = 1, .games = 2, .iterations = 1};
    MUST(pioche_batch_new("tausendeins", &settings, &handles.batch, NULL));
    MUST(pioche_batch_random_moves(handles.batch, batch_moves, 2, NULL));
}

static PiocheBatchSettings *settings_in(void) {
    settings.threads = THREADS;
    settings.bots[1] = spoil(BAD_NAME) ? "\xFF" : "random";
    return sized(&settings, sizeof settings);
}

static PiocheBatchBuffers *buffers_in(void) {
    buffers.seats = OR_NULL(NULL_BUFFER, (void *)outputs.room);
    buffers.seats_length = spoil(NEXT_INDEX) ? 3 : spoil(HUGE_INDEX) ? SIZE_MAX : 2;
    return sized(&buffers, sizeof buffers);
}

static void batches_check_their_arguments(void) {
    TRY(pioche_batch_default_settings, SIZED(PiocheBatchSettings), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_new, SPEC, settings_in(), NEW(batch), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_observe, BATCH, buffers_in(), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_step, BATCH, INPUT(batch_moves), LENGTH(2), 0, buffers_in(), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_random_moves, BATCH, OUTPUT, LENGTH(2), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_seed, BATCH, INDEX(2, SIZE_MAX), OUTPUT, ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_observe_seats, BATCH, INPUT(((int32_t[]){0, SEAT(1), 0})), LENGTH(2),
        buffers_in(), ERROR_OUT);
}

#define ONE_INDEX INPUT((size_t[]){INDEX(2, SIZE_MAX)})

static void the_games_of_a_batch_check_their_arguments(void) {
    uint8_t save[256];
    size_t length;
    batch_of_two();
    MUST(pioche_batch_save(handles.batch, save, sizeof save, &length, NULL));
    TRY(pioche_batch_load, INPUT(save), length - spoil(CUT_SAVE), NEW(batch), ERROR_OUT);
    TRY(pioche_batch_from_games, INPUT(((const PiocheGame *[]){handles.model, GAME})), spoil(ZERO_LENGTH) ? 0 : 2,
        settings_in(), NEW(batch), ERROR_OUT);
    TRY(pioche_batch_from_resamples, GAME, SEAT(0), settings_in(), NEW(batch), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_length, BATCH, OUTPUT, ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_game, BATCH, INDEX(2, SIZE_MAX), NEW(game), ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_reset, BATCH, ONE_INDEX, 1, ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_copy_games, BATCH, ONE_INDEX, !spoil(ZERO_LENGTH), ONE_INDEX, 1, ERROR_OUT);
    TRY_AFTER(batch_of_two(), pioche_batch_save, BATCH, BUFFER(uint8_t), ERROR_OUT);
}

#define TWO_GAMES spoil(HUGE_INDEX) ? UINT64_MAX : 0, 2, 1, THREADS

static void playout_calls(void) {
    TRY(pioche_playouts_run, SPEC, TWO_GAMES, SIZED(PiochePlayouts), ERROR_OUT);
    TRY(pioche_game_playouts, GAME, TWO_GAMES, SIZED(PiochePlayouts), ERROR_OUT);
    TRY(pioche_game_rollouts, GAME, text_in("random"), TWO_GAMES, BUFFER(PiocheRollouts), ERROR_OUT);
    TRY(pioche_game_solve, GAME, BUFFER(PiocheMargin), ERROR_OUT);
}

static void playouts_check_their_arguments(void) {
    PiocheGame *game = deal("tausendeins(target=0)", 1);
    play_at_random(game, 16, 1);
    try_on(game, playout_calls);
}

void test_arguments(void) {
    PiocheGame *game = game_with_a_fact();
    handles.model = game;
    RUN(calls_without_a_status_take_any_number);
    RUN(the_catalogue_checks_its_arguments);
    RUN(playing_checks_its_arguments);
    RUN(moves_check_their_arguments);
    RUN(views_events_and_words_check_their_arguments);
    RUN(packs_check_their_arguments);
    RUN(refusals_check_their_arguments);
    RUN(the_score_sheet_checks_its_arguments);
    RUN(history_checks_its_arguments);
    RUN(chance_checks_its_arguments);
    RUN(revisions_check_their_arguments);
    RUN(updates_check_their_arguments);
    RUN(bots_check_their_arguments);
    RUN(a_review_checks_its_arguments);
    RUN(batches_check_their_arguments);
    RUN(the_games_of_a_batch_check_their_arguments);
    RUN(playouts_check_their_arguments);
    pioche_game_free(game);
}
