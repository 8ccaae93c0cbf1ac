// Made by `make abi` from src/ffi; do not edit.
// The functions of pioche.Native. Each only translates; Handle.kt keeps a handle alive while it is in use.

// For pthread_getattr_np.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

// The most arrays that one call borrows.
#define MOST_LOANS 3

#include "call.h"

JNIEXPORT jint JNICALL Java_pioche_Native_version(JNIEnv *env, jclass native) {
    return pioche_version();
}

JNIEXPORT jint JNICALL Java_pioche_Native_catalogueCount(JNIEnv *env, jclass native) {
    return pioche_catalogue_count();
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_catalogueGame(JNIEnv *env, jclass native, jint game,
        jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    GROWABLE(PiocheCatalogueGame, pioche_catalogue_game(game, language_in, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_catalogueOption(JNIEnv *env, jclass native, jint game, jint option,
        jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    GROWABLE(PiocheCatalogueOption, pioche_catalogue_option(game, option, language_in, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_catalogueCard(JNIEnv *env, jclass native, jint game, jint card,
        jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    GROWABLE(PiocheCatalogueCard, pioche_catalogue_card(game, card, language_in, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_cataloguePhrase(JNIEnv *env, jclass native, jint game, jbyteArray key,
        jbyteArray language) {
    BEGIN;
    const char *key_in = borrow_bytes(&call, key);
    const char *language_in = borrow_bytes(&call, language);
    LIST(char, pioche_catalogue_phrase(game, key_in, language_in, out, capacity, &count, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameNew(JNIEnv *env, jclass native, jbyteArray spec, jlong seed) {
    BEGIN;
    const char *spec_in = borrow_bytes(&call, spec);
    HANDLE(PiocheGame, pioche_game_new(spec_in, seed, &out, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameFromPosition(JNIEnv *env, jclass native, jbyteArray json, jlong seed) {
    BEGIN;
    const void *json_in = borrow_bytes(&call, json);
    HANDLE(PiocheGame, pioche_game_from_position(json_in, length_of(&call, json), seed, &out, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameCopy(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_copy((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameFree(JNIEnv *env, jclass native, jlong game) {
    pioche_game_free((PiocheGame *)(intptr_t)game);
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameSpec(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(char, pioche_game_spec((PiocheGame *)(intptr_t)game, out, capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameInfo(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    GROWABLE(PiocheGameInfo, pioche_game_info((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameTurn(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NUMBER(int32_t, pioche_game_turn((PiocheGame *)(intptr_t)game, &out));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameLegalMoves(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(PiocheMove, pioche_game_legal_moves((PiocheGame *)(intptr_t)game, out, capacity, &count));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameApply(JNIEnv *env, jclass native, jlong game, jint move) {
    BEGIN;
    NOTHING(pioche_game_apply((PiocheGame *)(intptr_t)game, move, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameApplyAs(JNIEnv *env, jclass native, jlong game, jint seat, jint move) {
    BEGIN;
    NOTHING(pioche_game_apply_as((PiocheGame *)(intptr_t)game, seat, move, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameArrange(JNIEnv *env, jclass native, jlong game, jint seat,
        jintArray order) {
    BEGIN;
    const void *order_in = borrow_ints(&call, order);
    NOTHING(pioche_game_arrange((PiocheGame *)(intptr_t)game, seat, order_in, length_of(&call, order), &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameResign(JNIEnv *env, jclass native, jlong game, jint seat) {
    BEGIN;
    NOTHING(pioche_game_resign((PiocheGame *)(intptr_t)game, seat, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameAbandon(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NOTHING(pioche_game_abandon((PiocheGame *)(intptr_t)game, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameResult(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    GROWABLE(PiocheResult, pioche_game_result((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gamePosition(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(char, pioche_game_position((PiocheGame *)(intptr_t)game, out, capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameNotation(JNIEnv *env, jclass native, jlong game, jint move) {
    BEGIN;
    LIST(char, pioche_game_notation((PiocheGame *)(intptr_t)game, move, out, capacity, &count, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameParseMove(JNIEnv *env, jclass native, jlong game, jbyteArray notation) {
    BEGIN;
    const char *notation_in = borrow_bytes(&call, notation);
    NUMBER(PiocheMove, pioche_game_parse_move((PiocheGame *)(intptr_t)game, notation_in, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameAction(JNIEnv *env, jclass native, jlong game, jint seat,
        jint move) {
    BEGIN;
    STRUCT(PiocheAction, pioche_game_action((PiocheGame *)(intptr_t)game, seat, move, &out, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameCheckTurn(JNIEnv *env, jclass native, jlong game, jint seat) {
    BEGIN;
    NOTHING(pioche_game_check_turn((PiocheGame *)(intptr_t)game, seat, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameCheckMove(JNIEnv *env, jclass native, jlong game, jint move,
        jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    NOTHING(pioche_game_check_move((PiocheGame *)(intptr_t)game, move, language_in, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameFindMove(JNIEnv *env, jclass native, jlong game, jbyteArray notation,
        jbyteArray language) {
    BEGIN;
    const char *notation_in = borrow_bytes(&call, notation);
    const char *language_in = borrow_bytes(&call, language);
    NUMBER(PiocheMove, pioche_game_find_move((PiocheGame *)(intptr_t)game, notation_in, language_in, &out,
        &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameReadMove(JNIEnv *env, jclass native, jlong game, jbyteArray notation,
        jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *notation_in = borrow_bytes(&call, notation);
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    NUMBER(PiocheMove, pioche_game_read_move((PiocheGame *)(intptr_t)game, notation_in, language_in, names_in, &out,
        &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameAim(JNIEnv *env, jclass native, jlong game, jint card, jint fromZone,
        jint fromIndex, jint toZone, jint toIndex, jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    NUMBER(PiocheMove, pioche_game_aim((PiocheGame *)(intptr_t)game, card, fromZone, fromIndex, toZone, toIndex,
        language_in, &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameParseCard(JNIEnv *env, jclass native, jlong game, jbyteArray name,
        jbyteArray language) {
    BEGIN;
    const char *name_in = borrow_bytes(&call, name);
    const char *language_in = borrow_bytes(&call, language);
    NUMBER(int32_t, pioche_game_parse_card((PiocheGame *)(intptr_t)game, name_in, language_in, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameView(JNIEnv *env, jclass native, jlong game, jint viewer) {
    BEGIN;
    GROWABLE(PiocheView, pioche_game_view((PiocheGame *)(intptr_t)game, viewer, &out, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameResample(JNIEnv *env, jclass native, jlong game, jint seat, jlong seed) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_resample((PiocheGame *)(intptr_t)game, seat, seed, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameObservation(JNIEnv *env, jclass native, jlong game, jint seat,
        jint length) {
    BEGIN;
    ARRAY(float, pioche_game_observation((PiocheGame *)(intptr_t)game, seat, out, length, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameObservationPart(JNIEnv *env, jclass native, jlong game,
        jint index) {
    BEGIN;
    STRUCT(PiochePart, pioche_game_observation_part((PiocheGame *)(intptr_t)game, index, &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameEventCount(JNIEnv *env, jclass native, jlong game, jint viewer) {
    BEGIN;
    NUMBER(size_t, pioche_game_event_count((PiocheGame *)(intptr_t)game, viewer, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameEvents(JNIEnv *env, jclass native, jlong game, jint viewer,
        jint cursor) {
    BEGIN;
    LIST(PiocheEvent, pioche_game_events((PiocheGame *)(intptr_t)game, viewer, cursor, out, capacity, &count,
        &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameSeatText(JNIEnv *env, jclass native, jlong game, jint seat,
        jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_seat_text((PiocheGame *)(intptr_t)game, seat, language_in, names_in, out, capacity, &count,
        &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameZoneText(JNIEnv *env, jclass native, jlong game, jint zone,
        jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_zone_text((PiocheGame *)(intptr_t)game, zone, language_in, names_in, out, capacity, &count,
        &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameMoveText(JNIEnv *env, jclass native, jlong game, jint seat,
        jint move, jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_move_text((PiocheGame *)(intptr_t)game, seat, move, language_in, names_in, out, capacity,
        &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameEventText(JNIEnv *env, jclass native, jlong game, jint viewer,
        jint number, jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_event_text((PiocheGame *)(intptr_t)game, viewer, number, language_in, names_in, out,
        capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameFactText(JNIEnv *env, jclass native, jlong game, jint viewer,
        jint index, jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_fact_text((PiocheGame *)(intptr_t)game, viewer, index, language_in, names_in, out, capacity,
        &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameStatusText(JNIEnv *env, jclass native, jlong game, jint viewer,
        jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_status_text((PiocheGame *)(intptr_t)game, viewer, language_in, names_in, out, capacity,
        &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameHowToPlay(JNIEnv *env, jclass native, jlong game,
        jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    LIST(char, pioche_game_how_to_play((PiocheGame *)(intptr_t)game, language_in, out, capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameViewText(JNIEnv *env, jclass native, jlong game, jint viewer,
        jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_view_text((PiocheGame *)(intptr_t)game, viewer, language_in, names_in, out, capacity,
        &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameViewJson(JNIEnv *env, jclass native, jlong game, jint viewer,
        jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_view_json((PiocheGame *)(intptr_t)game, viewer, language_in, names_in, out, capacity,
        &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameEventsJson(JNIEnv *env, jclass native, jlong game, jint viewer,
        jint cursor, jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_events_json((PiocheGame *)(intptr_t)game, viewer, cursor, language_in, names_in, out,
        capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_languagePhrases(JNIEnv *env, jclass native, jbyteArray language) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    LIST(char, pioche_language_phrases(language_in, out, capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_languagePack(JNIEnv *env, jclass native, jbyteArray code,
        jbyteArray phrases, jbyteArray fallback) {
    BEGIN;
    const char *code_in = borrow_bytes(&call, code);
    const void *phrases_in = borrow_bytes(&call, phrases);
    const char *fallback_in = borrow_bytes(&call, fallback);
    LIST(char, pioche_language_pack(code_in, phrases_in, length_of(&call, phrases), fallback_in, out, capacity, &count,
        &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameReason(JNIEnv *env, jclass native, jlong game, jint move, jint at) {
    BEGIN;
    GROWABLE(PiocheReason, pioche_game_reason((PiocheGame *)(intptr_t)game, move, at, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameReasonText(JNIEnv *env, jclass native, jlong game, jint move,
        jint at, jbyteArray language, jbyteArray names) {
    BEGIN;
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_game_reason_text((PiocheGame *)(intptr_t)game, move, at, language_in, names_in, out, capacity,
        &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_errorText(JNIEnv *env, jclass native, jbyteArray failure,
        jbyteArray language, jbyteArray names, jint seats) {
    BEGIN;
    const PiocheError *failure_in = COPY_STRUCT(PiocheError, failure);
    const char *language_in = borrow_bytes(&call, language);
    const char *const *names_in = borrow_names(&call, names);
    LIST(char, pioche_error_text(failure_in, language_in, names_in, seats, out, capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_errorRefusal(JNIEnv *env, jclass native, jbyteArray failure) {
    BEGIN;
    const PiocheError *failure_in = COPY_STRUCT(PiocheError, failure);
    GROWABLE(PiocheRefusal, pioche_error_refusal(failure_in, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameScoreSheet(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(PiocheDeal, pioche_game_score_sheet((PiocheGame *)(intptr_t)game, out, capacity, &count, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameUndo(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NOTHING(pioche_game_undo((PiocheGame *)(intptr_t)game, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameRedo(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NOTHING(pioche_game_redo((PiocheGame *)(intptr_t)game, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameCanUndo(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NUMBER(uint32_t, pioche_game_can_undo((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameCanRedo(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NUMBER(uint32_t, pioche_game_can_redo((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameRevealed(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NUMBER(uint32_t, pioche_game_revealed((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameHistory(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(PiocheMove, pioche_game_history((PiocheGame *)(intptr_t)game, out, capacity, &count, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameBeforeMove(JNIEnv *env, jclass native, jlong game, jint index) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_before_move((PiocheGame *)(intptr_t)game, index, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameSave(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(uint8_t, pioche_game_save((PiocheGame *)(intptr_t)game, out, capacity, &count, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameLoad(JNIEnv *env, jclass native, jbyteArray bytes) {
    BEGIN;
    const void *bytes_in = borrow_bytes(&call, bytes);
    HANDLE(PiocheGame, pioche_game_load(bytes_in, length_of(&call, bytes), &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameRecord(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    LIST(char, pioche_game_record((PiocheGame *)(intptr_t)game, out, capacity, &count, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameFromRecord(JNIEnv *env, jclass native, jbyteArray record) {
    BEGIN;
    const void *record_in = borrow_bytes(&call, record);
    HANDLE(PiocheGame, pioche_game_from_record(record_in, length_of(&call, record), &out, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameNewWithHostChance(JNIEnv *env, jclass native, jbyteArray spec) {
    BEGIN;
    const char *spec_in = borrow_bytes(&call, spec);
    HANDLE(PiocheGame, pioche_game_new_with_host_chance(spec_in, &out, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameFromPositionWithHostChance(JNIEnv *env, jclass native, jbyteArray json) {
    BEGIN;
    const void *json_in = borrow_bytes(&call, json);
    HANDLE(PiocheGame, pioche_game_from_position_with_host_chance(json_in, length_of(&call, json), &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameChanceRequest(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    GROWABLE(PiocheChance, pioche_game_chance_request((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameSupplyChance(JNIEnv *env, jclass native, jlong game, jint outcome) {
    BEGIN;
    NOTHING(pioche_game_supply_chance((PiocheGame *)(intptr_t)game, outcome, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameRetractChance(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NOTHING(pioche_game_retract_chance((PiocheGame *)(intptr_t)game, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameRevision(JNIEnv *env, jclass native, jlong game, jint viewer) {
    BEGIN;
    LIST(char, pioche_game_revision((PiocheGame *)(intptr_t)game, viewer, out, capacity, &count, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameCheckRevision(JNIEnv *env, jclass native, jlong game, jint seat,
        jbyteArray revision) {
    BEGIN;
    const char *revision_in = borrow_bytes(&call, revision);
    NOTHING(pioche_game_check_revision((PiocheGame *)(intptr_t)game, seat, revision_in, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_gameApplyAtRevision(JNIEnv *env, jclass native, jlong game, jint seat,
        jint move, jbyteArray revision) {
    BEGIN;
    const char *revision_in = borrow_bytes(&call, revision);
    NOTHING(pioche_game_apply_at_revision((PiocheGame *)(intptr_t)game, seat, move, revision_in, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_gameUpdateFor(JNIEnv *env, jclass native, jlong game, jint viewer,
        jbyteArray since) {
    BEGIN;
    const char *since_in = borrow_bytes(&call, since);
    LIST(uint8_t, pioche_game_update_for((PiocheGame *)(intptr_t)game, viewer, since_in, out, capacity, &count,
        &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_gameFollow(JNIEnv *env, jclass native, jbyteArray update) {
    BEGIN;
    const void *update_in = borrow_bytes(&call, update);
    HANDLE(PiocheGame, pioche_game_follow(update_in, length_of(&call, update), &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameReceive(JNIEnv *env, jclass native, jlong game, jbyteArray update) {
    BEGIN;
    const void *update_in = borrow_bytes(&call, update);
    NUMBER(size_t, pioche_game_receive((PiocheGame *)(intptr_t)game, update_in, length_of(&call, update), &out,
        &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_gameViewer(JNIEnv *env, jclass native, jlong game) {
    BEGIN;
    NUMBER(int32_t, pioche_game_viewer((PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT jlong JNICALL Java_pioche_Native_botNew(JNIEnv *env, jclass native, jbyteArray level, jlong seed,
        jlong iterations, jint timeMs) {
    BEGIN;
    const char *level_in = borrow_bytes(&call, level);
    HANDLE(PiocheBot, pioche_bot_new(level_in, seed, iterations, timeMs, &out, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_botFree(JNIEnv *env, jclass native, jlong bot) {
    pioche_bot_free((PiocheBot *)(intptr_t)bot);
}

JNIEXPORT jint JNICALL Java_pioche_Native_botChoose(JNIEnv *env, jclass native, jlong bot, jlong game) {
    BEGIN_THINKING;
    NUMBER(PiocheMove, pioche_bot_choose((PiocheBot *)(intptr_t)bot, (PiocheGame *)(intptr_t)game, &out, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_botStart(JNIEnv *env, jclass native, jlong bot, jlong game) {
    BEGIN_THINKING;
    NOTHING(pioche_bot_start((PiocheBot *)(intptr_t)bot, (PiocheGame *)(intptr_t)game, &call.error));
}

JNIEXPORT void JNICALL Java_pioche_Native_botStartReview(JNIEnv *env, jclass native, jlong bot, jlong game, jint seat) {
    BEGIN_THINKING;
    NOTHING(pioche_bot_start_review((PiocheBot *)(intptr_t)bot, (PiocheGame *)(intptr_t)game, seat, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_botThink(JNIEnv *env, jclass native, jlong bot, jlong iterations) {
    BEGIN_THINKING;
    NUMBER(uint32_t, pioche_bot_think((PiocheBot *)(intptr_t)bot, iterations, &out, &call.error));
}

JNIEXPORT jint JNICALL Java_pioche_Native_botBest(JNIEnv *env, jclass native, jlong bot) {
    BEGIN;
    NUMBER(PiocheMove, pioche_bot_best((PiocheBot *)(intptr_t)bot, &out, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_botHints(JNIEnv *env, jclass native, jlong bot) {
    BEGIN;
    LIST(PiocheHint, pioche_bot_hints((PiocheBot *)(intptr_t)bot, out, capacity, &count, &call.error));
}

JNIEXPORT jbyteArray JNICALL Java_pioche_Native_botMistakes(JNIEnv *env, jclass native, jlong bot) {
    BEGIN;
    LIST(PiocheMistake, pioche_bot_mistakes((PiocheBot *)(intptr_t)bot, out, capacity, &count, &call.error));
}
