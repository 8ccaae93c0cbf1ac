// Undo, saves, records, and chance from the host.

#include "topics.h"

static char text[1 << 14];
static uint8_t bytes[1 << 12];
static size_t count;

static void undo_goes_back_to_the_deal_and_redo_meets_the_same_chance(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        PiocheMove moves[40];
        uint32_t can;
        size_t made = play_at_random(game, COUNT(moves), 1);
        uint64_t before = digest(game);
        MUST(pioche_game_history(game, moves, COUNT(moves), &count, NULL));
        CHECK(count == made);
        FAILS(PIOCHE_NOTHING_TO_REDO, pioche_game_redo(game, NULL));
        for (size_t i = 0; i < made; i++) MUST(pioche_game_undo(game, NULL));
        FAILS(PIOCHE_NOTHING_TO_UNDO, pioche_game_undo(game, NULL));
        MUST(pioche_game_can_undo(game, &can, NULL));
        CHECK(!can);
        MUST(pioche_game_can_redo(game, &can, NULL));
        CHECK(can);
        for (size_t i = 0; i < made; i++)
            MUST(i < made / 2 ? pioche_game_redo(game, NULL) : pioche_game_apply(game, moves[i], NULL));
        CHECK(digest(game) == before);
        pioche_game_free(game);
    }
}

static void a_table_and_a_follower_go_back_to_before_a_move(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *table = deal(SPECS[g], 1), *earlier;
        play_at_random(table, 5, 1);
        Revision then = revision_of(table, 1);
        play_at_random(table, 4, 2);
        PiocheGame *games[] = {table, follow(table, 1)};
        for (size_t i = 0; i < COUNT(games); i++) {
            FAILS(PIOCHE_BAD_ARGUMENT, pioche_game_before_move(games[i], 9, &earlier, NULL));
            MUST(pioche_game_before_move(games[i], 5, &earlier, NULL));
            CHECK(strcmp(revision_of(earlier, 1).text, then.text) == 0);
            FAILS(games[i] == table ? PIOCHE_OK : PIOCHE_READ_ONLY, pioche_game_redo(earlier, NULL));
            pioche_game_free(earlier), pioche_game_free(games[i]);
        }
    }
}

static void a_lead_is_revealed_to_the_other_seat(void) {
    PiocheGame *game = deal("tausendeins", 1);
    uint32_t seats;
    play_at_random(game, 1, 1);
    MUST(pioche_game_revealed(game, &seats, NULL));
    CHECK(seats == 2);
    pioche_game_free(game);
}

static void a_save_and_a_record_go_on_as_their_game_does(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *games[3] = {deal(SPECS[g], UINT64_MAX)};
        play_at_random(games[0], 21, 1);
        MUST(pioche_game_save(games[0], bytes, sizeof bytes, &count, NULL));
        MUST(pioche_game_load(bytes, count, &games[1], NULL));
        MUST(pioche_game_record(games[0], text, sizeof text, &count, NULL));
        MUST(pioche_game_from_record(text, count - 1, &games[2], NULL));
        for (int i = 0; i < 3; i++) play_at_random(games[i], 40, 2);
        CHECK(digest(games[1]) == digest(games[0]) && digest(games[2]) == digest(games[0]));
        for (int i = 0; i < 3; i++) pioche_game_free(games[i]);
    }
}

static void a_cut_or_flipped_save_is_refused(void) {
    PiocheGame *game = deal("dog-cards", 1), *loaded = NULL;
    play_at_random(game, 10, 1);
    MUST(pioche_game_save(game, bytes, sizeof bytes, &count, NULL));
    for (size_t i = 0; i < count; i++) {
        FAILS(PIOCHE_BAD_SAVE, pioche_game_load(bytes, i, &loaded, NULL));
        bytes[i] ^= 0x10;
        FAILS(PIOCHE_BAD_SAVE, pioche_game_load(bytes, count, &loaded, NULL));
        bytes[i] ^= 0x10;
    }
    CHECK(loaded == NULL);
    pioche_game_free(game);
}

static void a_fault_in_a_record_has_its_line(void) {
    PiocheGame *game = deal("tausendeins", 1), *read = NULL;
    PiocheError error;
    uint32_t lines = 1;
    MUST(pioche_game_record(game, text, sizeof text, &count, NULL));
    for (const char *c = text; *c; c++) lines += *c == '\n';
    strcat(text, "play XX\r\n");
    FAILS(PIOCHE_BAD_NOTATION, pioche_game_from_record(text, strlen(text), &read, &error));
    CHECK(error.line == lines && strstr(error.message, "XX"));
    *strchr(text, '1') = '9'; // The first number of a record is its version.
    FAILS(PIOCHE_NEWER_VERSION, pioche_game_from_record(text, strlen(text), &read, NULL));
    FAILS(PIOCHE_BAD_RECORD, pioche_game_from_record("", 0, &read, NULL));
    CHECK(read == NULL);
    pioche_game_free(game);
}

static void supply_all(PiocheGame *game) {
    while (turn_of(game) == PIOCHE_CHANCE_SEAT) {
        PiocheChance chance = {.size = sizeof chance};
        uint32_t total = 0;
        MUST(pioche_game_chance_request(game, &chance, NULL));
        for (uint32_t i = 0; i < chance.count; i++) total += chance.weights[i];
        CHECK(total > 0 && total == chance.total_weight);
        MUST(pioche_game_supply_chance(game, chance.outcomes[chance.count / 2], NULL));
    }
}

static void a_game_waits_for_the_chance_of_its_host(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game, *loaded;
        PiocheChance chance = {.size = sizeof chance};
        MUST(pioche_game_new_with_host_chance(SPECS[g], &game, NULL));
        uint64_t start = digest(game);
        FAILS(PIOCHE_CHANCE_PENDING, pioche_game_apply(game, 0, NULL));
        FAILS(PIOCHE_BAD_OUTCOME, pioche_game_supply_chance(game, PIOCHE_MAX_OUTCOMES - 1, NULL));
        MUST(pioche_game_chance_request(game, &chance, NULL));
        MUST(pioche_game_supply_chance(game, chance.outcomes[0], NULL));
        MUST(pioche_game_retract_chance(game, NULL));
        CHECK(digest(game) == start);
        for (int i = 0; i < 10; i++) {
            supply_all(game);
            FAILS(PIOCHE_NO_CHANCE_PENDING, pioche_game_chance_request(game, &chance, NULL));
            CHECK(play_at_random(game, 1, 1) == 1);
        }
        MUST(pioche_game_save(game, bytes, sizeof bytes, &count, NULL));
        MUST(pioche_game_load(bytes, count, &loaded, NULL));
        CHECK(digest(loaded) == digest(game) && turn_of(loaded) == turn_of(game));
        pioche_game_free(game), pioche_game_free(loaded);
    }
}

void test_history(void) {
    RUN(undo_goes_back_to_the_deal_and_redo_meets_the_same_chance);
    RUN(a_table_and_a_follower_go_back_to_before_a_move);
    RUN(a_lead_is_revealed_to_the_other_seat);
    RUN(a_save_and_a_record_go_on_as_their_game_does);
    RUN(a_cut_or_flipped_save_is_refused);
    RUN(a_fault_in_a_record_has_its_line);
    RUN(a_game_waits_for_the_chance_of_its_host);
}
