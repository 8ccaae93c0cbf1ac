// Views, events, observations and words.

#include "topics.h"

static char text[1 << 16], other[1 << 16];
static size_t count;

static PiocheView view_of(const PiocheGame *game, int32_t viewer) {
    PiocheView view = {.size = sizeof view};
    MUST(pioche_game_view(game, viewer, &view, NULL));
    return view;
}

static int look_alike(const PiocheGame *game, const PiocheGame *twin, int32_t viewer) {
    PiocheView ours = view_of(game, viewer), theirs = view_of(twin, viewer);
    return memcmp(&ours, &theirs, sizeof ours) == 0;
}

static void a_hand_is_seen_by_its_seat_and_the_referee_alone(void) {
    const int32_t viewers[] = {0, 1, PIOCHE_SPECTATOR, PIOCHE_REFEREE};
    const uint32_t hand_sizes[GAMES] = {8, 7, 5};
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        for (size_t v = 0; v < COUNT(viewers); v++) {
            PiocheView view = view_of(game, viewers[v]);
            uint32_t hands = 0;
            for (const PiocheZone *zone = view.zones; zone < view.zones + view.zone_count; zone++) {
                if (zone->kind != PIOCHE_ZONE_HAND) continue;
                int open = viewers[v] == zone->owner || viewers[v] == PIOCHE_REFEREE;
                CHECK(zone->count == hand_sizes[g] && zone->face_up == (uint32_t)open);
                for (uint32_t i = 0; i < zone->count; i++)
                    CHECK((view.cards[zone->first + i] != PIOCHE_HIDDEN) == open);
                hands++;
            }
            CHECK(hands == view.players);
        }
        pioche_game_free(game);
    }
}

static void a_seat_cannot_tell_a_resample_from_its_game(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1), *sample;
        PiocheGameInfo info = {.size = sizeof info};
        play_at_random(game, 3, 1);
        MUST(pioche_game_resample(game, 0, 9, &sample, NULL));
        CHECK(look_alike(game, sample, 0) && !look_alike(game, sample, PIOCHE_REFEREE));
        MUST(pioche_game_view_json(game, 0, "de", NULL, text, sizeof text, &count, NULL));
        MUST(pioche_game_view_json(sample, 0, "de", NULL, other, sizeof other, &count, NULL));
        CHECK(strcmp(text, other) == 0);

        MUST(pioche_game_info(game, &info, NULL));
        size_t size = info.observation_size, covered = 0;
        float *numbers = allocate(2 * size * sizeof *numbers);
        MUST(pioche_game_observation(game, 0, numbers, size, NULL));
        MUST(pioche_game_observation(sample, 0, numbers + size, size, NULL));
        CHECK(memcmp(numbers, numbers + size, size * sizeof *numbers) == 0);
        for (uint32_t p = 0; p < info.observation_parts; p++) {
            PiochePart part;
            MUST(pioche_game_observation_part(game, p, &part, NULL));
            CHECK(part.offset == covered);
            covered += part.rows * part.columns;
        }
        CHECK(covered == size);
        free(numbers), pioche_game_free(game), pioche_game_free(sample);
    }
}

static void arranging_is_secret(void) {
    PiocheGame *game = deal("quelle-heure", 1), *twin = deal("quelle-heure", 1);
    const uint32_t order[] = {6, 5, 4, 3, 2, 1, 0};
    MUST(pioche_game_arrange(game, 1, order, COUNT(order), NULL));
    CHECK(look_alike(game, twin, 0) && !look_alike(game, twin, 1));
    MUST(pioche_game_events_json(game, 0, 0, NULL, NULL, text, sizeof text, &count, NULL));
    MUST(pioche_game_events_json(twin, 0, 0, NULL, NULL, other, sizeof other, &count, NULL));
    CHECK(strcmp(text, other) == 0);
    pioche_game_free(game), pioche_game_free(twin);
}

static void polling_in_pieces_gives_the_same_events(void) {
    for (int g = 0; g < GAMES; g++) {
        PiocheGame *game = deal(SPECS[g], 1);
        PiocheEvent piece[37];
        size_t made = play_at_random(game, 140, 1), total, cursor = 0, moves = 0;
        MUST(pioche_game_event_count(game, 1, &total, NULL));
        PiocheEvent *all = allocate(total * sizeof *all);
        MUST(pioche_game_events(game, 1, 0, all, total, &count, NULL));
        CHECK(count == total && all[0].kind == PIOCHE_EVENT_DEAL);
        for (; count > 0; cursor += count) {
            MUST(pioche_game_events(game, 1, cursor, piece, COUNT(piece), &count, NULL));
            CHECK(memcmp(piece, all + cursor, count * sizeof *piece) == 0);
            for (size_t i = 0; i < count; i++) moves += piece[i].kind == PIOCHE_EVENT_MOVE;
        }
        CHECK(cursor == total && moves == made);
        free(all), pioche_game_free(game);
    }
}

static void a_taken_hour_is_announced(void) {
    PiocheGame *game = deal("quelle-heure", 1);
    play_at_random(game, 6, 1);
    MUST(pioche_game_events_json(game, PIOCHE_SPECTATOR, 0, "fr", NULL, text, sizeof text, &count, NULL));
    CHECK(strstr(text, "Il est "));
    pioche_game_free(game);
}

static void words_take_the_language_and_copy_names_as_they_are(void) {
    PiocheGame *game = deal("tausendeins", 1);
    const char *names[] = {"Zo\xC3\xAB {seat} %s", NULL}, *kings[] = {"king", "nig", "roi"};
    for (uint32_t l = 0; l < COUNT(kings); l++) {
        const char *language = pioche_language_code(l);
        PiocheMove king = move_named(game, "play KH");
        MUST(pioche_game_move_text(game, 0, king, language, names, text, sizeof text, &count, NULL));
        CHECK(strstr(text, kings[l]) && count == strlen(text) + 1);
        MUST(pioche_game_status_text(game, 1, language, names, text, sizeof text, &count, NULL));
        CHECK(strstr(text, names[0]));
        MUST(pioche_game_seat_text(game, 1, language, names, text, sizeof text, &count, NULL));
        MUST(pioche_game_seat_text(game, 1, language, NULL, other, sizeof other, &count, NULL));
        CHECK(text[0] && strcmp(text, other) == 0);
    }
    pioche_game_free(game);
}

void test_views(void) {
    RUN(a_hand_is_seen_by_its_seat_and_the_referee_alone);
    RUN(a_seat_cannot_tell_a_resample_from_its_game);
    RUN(arranging_is_secret);
    RUN(polling_in_pieces_gives_the_same_events);
    RUN(a_taken_hour_is_announced);
    RUN(words_take_the_language_and_copy_names_as_they_are);
}
