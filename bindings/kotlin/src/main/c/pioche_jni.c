// The functions of pioche.Native. Each only translates; Handle.kt keeps a handle alive while it is in use.

// For pthread_getattr_np.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "call.h"

JNIEXPORT jint JNICALL Java_pioche_Native_version(JNIEnv *env, jclass native) {
    return pioche_version();
}

JNIEXPORT jint JNICALL Java_pioche_Native_catalogueCount(JNIEnv *env, jclass native) {
    return pioche_catalogue_count();
}

// ==== The catalogue

NATIVE(jbyteArray, catalogueGame, jint index, jbyteArray language) {
    BEGIN;
    STRUCT(PiocheCatalogueGame, .size = sizeof out, pioche_catalogue_game(index, borrow(&call, language), &out, ERROR));
}

NATIVE(jbyteArray, catalogueOption, jint index, jint option, jbyteArray language) {
    BEGIN;
    STRUCT(PiocheCatalogueOption, .size = sizeof out,
           pioche_catalogue_option(index, option, borrow(&call, language), &out, ERROR));
}

NATIVE(jbyteArray, catalogueCard, jint index, jint card, jbyteArray language) {
    BEGIN;
    STRUCT(PiocheCatalogueCard, .size = sizeof out,
           pioche_catalogue_card(index, card, borrow(&call, language), &out, ERROR));
}

NATIVE(jbyteArray, cataloguePhrase, jint index, jbyteArray key, jbyteArray language) {
    BEGIN;
    const char *name = borrow(&call, key), *code = borrow(&call, language);
    LIST(char, pioche_catalogue_phrase(index, name, code, out, capacity, &count, ERROR));
}

// ==== Beginning and ending

NATIVE(jlong, deal, jbyteArray spec, jlong seed) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_new(borrow(&call, spec), seed, &out, ERROR));
}

NATIVE(jlong, dealWithHostChance, jbyteArray spec) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_new_with_host_chance(borrow(&call, spec), &out, ERROR));
}

NATIVE(jlong, fromPosition, jbyteArray json, jlong seed) {
    BEGIN;
    size_t length = (*env)->GetArrayLength(env, json);
    HANDLE(PiocheGame, pioche_game_from_position(borrow(&call, json), length, seed, &out, ERROR));
}

NATIVE(jlong, fromPositionWithHostChance, jbyteArray json) {
    BEGIN;
    size_t length = (*env)->GetArrayLength(env, json);
    HANDLE(PiocheGame, pioche_game_from_position_with_host_chance(borrow(&call, json), length, &out, ERROR));
}

NATIVE(jlong, load, jbyteArray save) {
    BEGIN;
    size_t length = (*env)->GetArrayLength(env, save);
    HANDLE(PiocheGame, pioche_game_load(borrow(&call, save), length, &out, ERROR));
}

NATIVE(jlong, fromRecord, jbyteArray record) {
    BEGIN;
    size_t length = (*env)->GetArrayLength(env, record);
    HANDLE(PiocheGame, pioche_game_from_record(borrow(&call, record), length, &out, ERROR));
}

NATIVE(jlong, copy, jlong game) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_copy(GAME, &out, ERROR));
}

NATIVE(jlong, resample, jlong game, jint seat, jlong seed) {
    BEGIN;
    HANDLE(PiocheGame, pioche_game_resample(GAME, seat, seed, &out, ERROR));
}

NATIVE(void, freeGame, jlong game) {
    pioche_game_free(GAME);
}

// ==== Playing

NATIVE(jbyteArray, spec, jlong game) {
    BEGIN;
    LIST(char, pioche_game_spec(GAME, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, info, jlong game) {
    BEGIN;
    STRUCT(PiocheGameInfo, .size = sizeof out, pioche_game_info(GAME, &out, ERROR));
}

NATIVE(jint, turn, jlong game) {
    BEGIN;
    NUMBER(int32_t, pioche_game_turn(GAME, &out));
}

NATIVE(jbyteArray, legalMoves, jlong game) {
    BEGIN;
    LIST(PiocheMove, pioche_game_legal_moves(GAME, out, capacity, &count));
}

NATIVE(void, apply, jlong game, jint move) {
    BEGIN;
    NOTHING(pioche_game_apply(GAME, move, ERROR));
}

NATIVE(void, applyAs, jlong game, jint seat, jint move) {
    BEGIN;
    NOTHING(pioche_game_apply_as(GAME, seat, move, ERROR));
}

NATIVE(jbyteArray, result, jlong game) {
    BEGIN;
    STRUCT(PiocheResult, .size = sizeof out, pioche_game_result(GAME, &out, ERROR));
}

NATIVE(jbyteArray, position, jlong game) {
    BEGIN;
    LIST(char, pioche_game_position(GAME, out, capacity, &count, ERROR));
}

NATIVE(void, arrange, jlong game, jint seat, jintArray order) {
    BEGIN;
    size_t length = (*env)->GetArrayLength(env, order);
    jint *indexes = (*env)->GetIntArrayElements(env, order, NULL);
    if (!indexes) return;
    NOTHING(pioche_game_arrange(GAME, seat, (const uint32_t *)indexes, length, ERROR));
    (*env)->ReleaseIntArrayElements(env, order, indexes, JNI_ABORT);
}

// ==== Moves

NATIVE(jbyteArray, notation, jlong game, jint move) {
    BEGIN;
    LIST(char, pioche_game_notation(GAME, move, out, capacity, &count, ERROR));
}

NATIVE(jint, parseMove, jlong game, jbyteArray notation) {
    BEGIN;
    NUMBER(PiocheMove, pioche_game_parse_move(GAME, borrow(&call, notation), &out, ERROR));
}

NATIVE(jbyteArray, action, jlong game, jint seat, jint move) {
    BEGIN;
    STRUCT(PiocheAction, .card = 0, pioche_game_action(GAME, seat, move, &out, ERROR));
}

NATIVE(void, checkTurn, jlong game, jint seat) {
    BEGIN;
    NOTHING(pioche_game_check_turn(GAME, seat, ERROR));
}

NATIVE(void, checkMove, jlong game, jint move, jbyteArray language) {
    BEGIN;
    NOTHING(pioche_game_check_move(GAME, move, borrow(&call, language), ERROR));
}

NATIVE(jint, findMove, jlong game, jbyteArray notation, jbyteArray language) {
    BEGIN;
    NUMBER(PiocheMove, pioche_game_find_move(GAME, borrow(&call, notation), borrow(&call, language), &out, ERROR));
}

NATIVE(jint, aim, jlong game, jint card, jint from, jint fromIndex, jint to, jint toIndex, jbyteArray language) {
    BEGIN;
    const char *code = borrow(&call, language);
    NUMBER(PiocheMove, pioche_game_aim(GAME, card, from, fromIndex, to, toIndex, code, &out, ERROR));
}

// ==== Views and events

NATIVE(jbyteArray, view, jlong game, jint viewer) {
    BEGIN;
    STRUCT(PiocheView, .size = sizeof out, pioche_game_view(GAME, viewer, &out, ERROR));
}

NATIVE(jint, eventCount, jlong game, jint viewer) {
    BEGIN;
    NUMBER(size_t, pioche_game_event_count(GAME, viewer, &out, ERROR));
}

NATIVE(jbyteArray, events, jlong game, jint viewer, jint cursor) {
    BEGIN;
    LIST(PiocheEvent, pioche_game_events(GAME, viewer, cursor, out, capacity, &count, ERROR));
}

// ==== Words

NATIVE(jbyteArray, seatText, jlong game, jint seat, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_seat_text(GAME, seat, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, zoneText, jlong game, jint zone, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_zone_text(GAME, zone, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, moveText, jlong game, jint seat, jint move, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_move_text(GAME, seat, move, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, eventText, jlong game, jint viewer, jint number, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_event_text(GAME, viewer, number, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, factText, jlong game, jint viewer, jint index, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_fact_text(GAME, viewer, index, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, statusText, jlong game, jint viewer, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_status_text(GAME, viewer, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, viewText, jlong game, jint viewer, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_view_text(GAME, viewer, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, viewJson, jlong game, jint viewer, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_view_json(GAME, viewer, language, call.names, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, eventsJson, jlong game, jint viewer, jint cursor, jbyteArray voice) {
    BEGIN;
    const char *language = borrow_voice(&call, voice);
    LIST(char, pioche_game_events_json(GAME, viewer, cursor, language, call.names, out, capacity, &count, ERROR));
}

// ==== Undo, saves and records

NATIVE(void, undo, jlong game) {
    BEGIN;
    NOTHING(pioche_game_undo(GAME, ERROR));
}

NATIVE(void, redo, jlong game) {
    BEGIN;
    NOTHING(pioche_game_redo(GAME, ERROR));
}

NATIVE(jint, canUndo, jlong game) {
    BEGIN;
    NUMBER(uint32_t, pioche_game_can_undo(GAME, &out, ERROR));
}

NATIVE(jint, canRedo, jlong game) {
    BEGIN;
    NUMBER(uint32_t, pioche_game_can_redo(GAME, &out, ERROR));
}

NATIVE(jint, revealed, jlong game) {
    BEGIN;
    NUMBER(uint32_t, pioche_game_revealed(GAME, &out, ERROR));
}

NATIVE(jbyteArray, history, jlong game) {
    BEGIN;
    LIST(PiocheMove, pioche_game_history(GAME, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, save, jlong game) {
    BEGIN;
    LIST(uint8_t, pioche_game_save(GAME, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, record, jlong game) {
    BEGIN;
    LIST(char, pioche_game_record(GAME, out, capacity, &count, ERROR));
}

// ==== Chance from the host

NATIVE(jbyteArray, chanceRequest, jlong game) {
    BEGIN;
    STRUCT(PiocheChance, .size = sizeof out, pioche_game_chance_request(GAME, &out, ERROR));
}

NATIVE(void, supplyChance, jlong game, jint outcome) {
    BEGIN;
    NOTHING(pioche_game_supply_chance(GAME, outcome, ERROR));
}

NATIVE(void, retractChance, jlong game) {
    BEGIN;
    NOTHING(pioche_game_retract_chance(GAME, ERROR));
}

// ==== Bots

NATIVE(jlong, newBot, jbyteArray level, jlong seed, jlong iterations, jint timeMs) {
    BEGIN;
    HANDLE(PiocheBot, pioche_bot_new(borrow(&call, level), seed, iterations, timeMs, &out, ERROR));
}

NATIVE(void, freeBot, jlong bot) {
    pioche_bot_free(BOT);
}

NATIVE(jint, choose, jlong bot, jlong game) {
    BEGIN_THINKING;
    NUMBER(PiocheMove, pioche_bot_choose(BOT, GAME, &out, ERROR));
}

NATIVE(void, start, jlong bot, jlong game) {
    BEGIN_THINKING;
    NOTHING(pioche_bot_start(BOT, GAME, ERROR));
}

NATIVE(void, startReview, jlong bot, jlong game, jint seat) {
    BEGIN_THINKING;
    NOTHING(pioche_bot_start_review(BOT, GAME, seat, ERROR));
}

NATIVE(jint, think, jlong bot, jlong iterations) {
    BEGIN_THINKING;
    NUMBER(uint32_t, pioche_bot_think(BOT, iterations, &out, ERROR));
}

NATIVE(jint, best, jlong bot) {
    BEGIN;
    NUMBER(PiocheMove, pioche_bot_best(BOT, &out, ERROR));
}

NATIVE(jbyteArray, hints, jlong bot) {
    BEGIN;
    LIST(PiocheHint, pioche_bot_hints(BOT, out, capacity, &count, ERROR));
}

NATIVE(jbyteArray, mistakes, jlong bot) {
    BEGIN;
    LIST(PiocheMistake, pioche_bot_mistakes(BOT, out, capacity, &count, ERROR));
}
