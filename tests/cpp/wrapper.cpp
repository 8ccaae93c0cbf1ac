// Tests pioche.hpp, with and without exceptions. The engine's own behaviour is tested in Rust and in C.
#include <pioche.hpp>

#include <cstring>
#include <fstream>
#include <iterator>
#include <numeric>

#include "check.hpp"

using namespace pioche;
using namespace std::string_literals;

namespace {

// Seat 1 holds the heart pair, and is on lead.
constexpr const char *POSITION = R"json({"game": "tausendeins", "dealer": 0, "turn": 1, "hands": [
    ["AC", "TC", "KC", "QC", "JC", "9C", "AS", "TS"], ["AH", "TH", "KH", "QH", "JH", "9H", "AD", "TD"]]})json";

bool has(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

Game played(const char *spec, size_t moves) {
    Game game = *Game::create(spec, 7);
    Bot bot = *Bot::create("easy", 1, iterations(5));
    for (; moves > 0 && !game.result()->over; moves--) CHECK(game.apply(*bot.choose(game)));
    return game;
}

void a_handle_has_one_owner() {
    static_assert(!std::is_copy_constructible_v<Game> && std::is_nothrow_move_constructible_v<Game>);
    static_assert(!std::is_copy_assignable_v<Bot> && std::is_nothrow_move_assignable_v<Batch>);
    Game first = *Game::create("tausendeins", 1), second = *Game::create("dog-cards", 1);
    second = std::move(first);
    CHECK(*second.spec() == "tausendeins");
    // NOLINTNEXTLINE(bugprone-use-after-move): that is what is tested.
    CHECK(first.turn().status() == PIOCHE_NULL_POINTER && first.legal_moves().status() == PIOCHE_NULL_POINTER);
    CHECK(first.observation(0).status() == PIOCHE_NULL_POINTER && !first.observation_parts());
    CHECK(*Game(second.release()).turn() == 0 && !second.get());
    CHECK(Bot().best().status() == PIOCHE_NULL_POINTER);
}

void an_error_carries_all_that_c_says() {
    const auto unknown = Game::create("tausendeins(colour=red)", 1);
    CHECK(!unknown && unknown.status() == PIOCHE_UNKNOWN_OPTION && unknown.error().status_name() == "unknown_option");
    CHECK(unknown.error().offset() == 12 && has(unknown.error().what(), "colour"));
    CHECK(Game::from_position("{\n\n?", 0).error().line() == 3);

    Game game = *Game::from_position(POSITION, 0);
    const auto refused = game.apply("play AC");
    PiocheError error;
    CHECK(pioche_game_apply(game.get(), *game.parse_move("play AC"), &error) == refused.status());
    CHECK(refused.status() == PIOCHE_ILLEGAL_MOVE && refused.error().rule() == error.rule && *error.rule);
    CHECK(game.history()->empty() && game.notation(9999).value_or("none") == "none");
    CHECK(game.turn().error().status() == PIOCHE_OK && game.turn().value_or(5) == 1);
}

void the_value_of_a_failure_throws() {
#ifdef __cpp_exceptions
    int caught = 0;
    try {
        for (const PiocheEvent &event : Game::create("tausendeins", 1)->events(5)) (void)event;
    } catch (const Error &error) {
        caught += error.status() == PIOCHE_BAD_SEAT;
    }
    try {
        (void)Game::create("chess", 1)->turn();
    } catch (const std::exception &error) {
        caught += has(error.what(), "chess");
    }
    CHECK(caught == 2);
#endif
}

void any_string_will_do_and_a_nul_is_refused() {
    CHECK(Game::create("dog-cards"s, 1) && Game::create(std::string_view("dog-cards and more", 9), 1));
    CHECK(Game::create("dog-cards\0x"s, 1).status() == PIOCHE_BAD_TEXT);
    CHECK(Game::create(nullptr, 1).status() == PIOCHE_NULL_POINTER);
    CHECK(Game::create("dog-cards", 1)->seat_text(0, {"en", {"A\0B"s}}).status() == PIOCHE_BAD_TEXT);
    CHECK(Game::from_record({}).status() == PIOCHE_BAD_RECORD && Game::load({}).status() == PIOCHE_BAD_SAVE);
}

void a_text_that_is_too_long_is_refused_and_not_copied() {
    const std::string longest(4096, 'x'), huge(1 << 20, 'x');
    const Game game = *Game::create("dog-cards", 1);
    CHECK(*game.seat_text(0, {"en", {longest}}) == longest);
    CHECK(game.seat_text(0, {"en", {longest + 'x'}}).status() == PIOCHE_TOO_LARGE);
    CHECK(Game::create(huge, 1).status() == PIOCHE_TOO_LARGE);
    CHECK(std::strlen(Text(huge).c_str()) == PIOCHE_MAX_LANGUAGE_BYTES + 1);
}

void moves_go_by_number_notation_or_gesture() {
    Game game = *Game::from_position(POSITION, 0);
    size_t count = 0;
    for (const Move move : game.legal_moves()) {
        count++;
        CHECK(*game.parse_move(*game.notation(move)) == move && *game.find_move(*game.notation(move)) == move);
        CHECK(game.check_move(move));
    }
    CHECK(count == 8 + 2);
    const Move ace = *game.parse_move("play AH");
    const PiocheAction action = *game.action(1, ace);
    CHECK(*game.aim(action.card, action.from, action.to) == ace);
    CHECK(game.check_turn(1) && game.check_turn(0).status() == PIOCHE_NOT_YOUR_TURN);
    CHECK(game.apply_as(0, ace).status() == PIOCHE_NOT_YOUR_TURN && game.copy()->apply_as(1, ace));
    CHECK(game.apply(0).status() == PIOCHE_ILLEGAL_MOVE);
    CHECK(std::strcmp(game.check_move(0, "de").error().what(), game.check_move(0).error().what()) != 0);
    CHECK(game.copy()->apply("meld KH"s));
}

void a_stepper_gives_the_hosts_values() {
    Game game = *Game::from_position(POSITION, 0);
    std::vector<size_t> values(game.info()->move_count);
    std::iota(values.begin(), values.end(), 1000u);
    Stepper stepper(game, values);
    CHECK(stepper.apply(*game.parse_move("play AC")).status() == PIOCHE_ILLEGAL_MOVE && stepper.moves().empty());
    CHECK(stepper.apply(*game.parse_move("play AH")) && stepper.seat() == 0 && stepper.moves().size() == 8);
    CHECK(stepper.moves()[7] == 1000 + (*game.legal_moves())[7]);
    CHECK(Stepper(game, {1}).apply(0).status() == PIOCHE_BAD_ARGUMENT);
}

void a_view_lists_what_its_seat_knows() {
    Game game = *Game::from_position(POSITION, 0);
    CHECK(game.apply("meld KH"));
    const View view = *game.view(0);
    const auto deck = *catalogue::cards(game.info()->catalogue_index);
    size_t cards = 0, hidden = 0;
    for (const PiocheZone &zone : game.view(0)->zones()) {
        for (const int32_t card : view.cards(zone)) {
            cards++;
            hidden += card == PIOCHE_HIDDEN;
        }
    }
    CHECK(cards == 24 && hidden == 8 + 7);
    CHECK(view.melds().size() == 1 && view.melds()[0].points == 60 && view.trump == PIOCHE_SUIT_HEARTS);
    CHECK(!view.facts().empty() && deck.at(size_t(view.facts()[0].card)).name == "QH"s);
    CHECK(has(*game.fact_text(0, 0), "queen of hearts"));
    CHECK(*game.resample(0, 3)->observation(0) == *game.observation(0));

    size_t numbers = 0;
    for (const PiochePart &part : game.observation_parts()) numbers += size_t{part.rows} * part.columns;
    CHECK(numbers == game.observation(0)->size() && numbers > 0);
}

void events_come_from_any_cursor() {
    const Game game = played("dog-cards(players=3)", 60);
    const size_t count = *game.event_count(1);
    size_t moves = 0;
    for (const PiocheEvent &event : game.events(1)) moves += event.kind == PIOCHE_EVENT_MOVE;
    CHECK(moves == 60 && game.history()->size() == 60 && game.events(1)->size() == count);
    CHECK(game.events(1, count - 2)->size() == 2 && game.events(1, count)->empty());
    CHECK(game.events(1, count + 1).status() == PIOCHE_BAD_ARGUMENT && *game.events_json(1, count) == "[]");
}

void text_has_the_language_and_names_and_no_nul() {
    const Game game = *Game::from_position(POSITION, 0);
    const Words words = {"de", {"Zoë"}};
    CHECK(
        *game.seat_text(0, words) == "Zoë" && *game.seat_text(1, words) == "Spieler 2" && *game.seat_text(1) == "Player 2");
    CHECK(has(*game.zone_text(2, words), "Zoë") && has(*game.status_text(0, words), "Spieler 2"));
    CHECK(*game.move_text(1, *game.parse_move("play KH")) == "Play the king of hearts");
    CHECK(
        has(*game.event_text(0, *game.event_count(0) - 1, words), "Spieler 2") && has(*game.view_text(0, words), "Zoë"));
    CHECK(has(*game.view_json(0, words), "Zoë") && !has(*game.view_json(0), "Player 2"));
    CHECK(game.status_text(0, {"xx"}).status() == PIOCHE_UNKNOWN_LANGUAGE);
    // On both sides of the size that the wrapper tries first.
    for (size_t size = 254; size < 258; size++) {
        const std::string name(size, 'n');
        CHECK(*game.seat_text(0, {"", {name}}) == name);
    }
}

void a_pack_goes_wherever_a_code_does() {
    const Language es = *Language::create("es", R"({"suit.H": "corazones", "card.K": "rey de {suit}"})", "fr");
    const Game game = *Game::from_position(POSITION, 0);
    CHECK(es.code() == "es" && has(*phrases(es), "rey de {suit}") && has(*phrases(), "king of {suit}"));
    CHECK(*catalogue::phrase(0, "suit.H", es) == "corazones" && *catalogue::phrase(0, "label.trump", es) == "Atout");
    CHECK(catalogue::cards(0, es)->at(size_t(*game.parse_card("rey de corazones", es))).name == "KH"s);
    CHECK(has(*game.move_text(1, *game.parse_move("play KH"), {es, {"Ana"}}), "rey de corazones"));
    CHECK(has(Language::create("es", R"({"suit.X": "x"})").error().what(), "suit.X"));
    CHECK(Language::create("es", {}).status() == PIOCHE_BAD_JSON);
    CHECK(Language::create(nullptr, "{}").status() == PIOCHE_NULL_POINTER);
}

// A whole language is longer than any other text may be.
void the_polish_example_is_spoken() {
    std::ifstream file("examples/languages/pl.json", std::ios::binary);
    const Language polish = *Language::create("pl", std::string(std::istreambuf_iterator<char>(file), {}));
    const Words words = {polish, {"Ola", "Jan"}};
    const Game game = *Game::from_position(POSITION, 0);
    CHECK(words.language.size() > PIOCHE_MAX_TEXT_BYTES);
    CHECK(*game.how_to_play(words.language) == *game.how_to_play(polish) && has(*game.how_to_play(polish), "punkt"));
    for (const Move move : game.legal_moves()) CHECK(*game.read_move(*game.move_text(1, move, words), words) == move);
    CHECK(has(*game.move_text(1, *game.parse_move("play KH"), words), "kier"));
}

void a_refusal_is_worded_later_and_has_its_data() {
    Game game = *Game::from_position(POSITION, 0);
    const Error early = game.check_turn(0).error(), lacking = game.apply("play AC").error();
    CHECK(*early.text({"de", {"Anna", "Ben"}}) == "Du bist nicht dran, sondern Ben." && early.refusal()->mover == 1);
    CHECK(*lacking.text() == "You do not hold the ace of clubs.");
    CHECK(lacking.refusal()->card == *game.parse_card("A♣"));
    CHECK(lacking.refusal()->code == "not_in_hand"s && lacking.text({"xx"}).status() == PIOCHE_UNKNOWN_LANGUAGE);
    CHECK(Error(PIOCHE_STALE).refusal()->code == "stale"s && !Error(PIOCHE_OK).text());
    const auto refused = Game::create("dog-cards", 7)->read_move("Lay the 5 on Ben's row A", {"", {"Anna", "Ben"}});
    CHECK(refused.status() == PIOCHE_ILLEGAL_MOVE && has(refused.error().what(), "Ben's row"));
}

void the_rules_and_the_score_sheet_are_those_of_the_match() {
    const Game game = played("tausendeins(target=3456)", 5000);
    const std::vector<PiocheDeal> deals = *game.score_sheet();
    CHECK(has(*game.how_to_play(), "3456") && deals.size() == game.history()->size() / 24);
    CHECK(deals.back().finished && deals.back().totals[1] == game.result()->scores[1]);
    CHECK(Game::create("dog-cards", 7)->score_sheet()->empty());
}

void a_game_comes_back_from_a_save_a_record_or_an_undo() {
    for (const PiocheCatalogueGame &entry : catalogue::games()) {
        Game game = played(entry.name, 5000);
        const std::string end = *game.position();
        CHECK(*game.turn() == PIOCHE_NO_SEAT && game.legal_moves()->empty());
        CHECK(*Game::load(*game.save())->position() == end && *Game::from_record(*game.record())->position() == end);
        CHECK(*game.can_undo() && !*game.can_redo() && game.undo() && *game.position() != end);
        CHECK(*game.can_redo() && game.redo() && *game.position() == end);
    }
    CHECK(*played("quelle-heure", 1).revealed() & 1);
}

void a_hand_is_arranged() {
    Game game = *Game::create("quelle-heure", 7);
    const auto hand = [&] { return game.view(0)->cards(game.view(0)->zones()[3]); };
    const auto before = hand();
    CHECK(game.arrange(0, {6, 5, 4, 3, 2, 1, 0}) && game.arrange(0, {0}).status() == PIOCHE_BAD_ARGUMENT);
    for (size_t i = 0; i < 7; i++) CHECK(hand()[i] == before[6 - i] && before[i] >= 0);
}

void the_host_may_supply_chance() {
    Game game = *Game::create_with_host_chance("tausendeins");
    CHECK(game.supply_chance(3) && game.chance_request()->count == 23);
    CHECK(game.retract_chance() && game.chance_request()->count == 24);
    while (*game.turn() == PIOCHE_CHANCE_SEAT) CHECK(game.supply_chance(game.chance_request()->outcomes[0]));
    CHECK(game.chance_request().status() == PIOCHE_NO_CHANCE_PENDING);
    CHECK(Game::from_position_with_host_chance(POSITION)->info()->host_chance);
}

void a_game_is_resigned_or_abandoned() {
    Game game = *Game::create("quelle-heure(players=3,first=2)", 7);
    CHECK(*game.turn() == 2 && game.resign(3).status() == PIOCHE_BAD_SEAT);
    CHECK(game.resign(1) && game.result()->winners == 0b101 && game.result()->ending == "resigned"s);
    CHECK(game.abandon().status() == PIOCHE_GAME_OVER && game.undo());
    CHECK(game.abandon() && game.result()->winners == 0 && game.result()->ending == "abandoned"s);
}

void a_stale_or_out_of_turn_seat_gets_one_answer_whatever_its_move() {
    Game game = *Game::from_position(POSITION, 0);
    const std::string seen = *game.revision(1);
    CHECK(game.check_revision(1, seen) && game.apply_as(1, "juggle", seen).status() == PIOCHE_BAD_NOTATION);
    CHECK(game.apply_as(1, 0, seen).status() == PIOCHE_ILLEGAL_MOVE);
    CHECK(game.apply_as(1, "play AH", "").status() == PIOCHE_STALE && game.copy()->apply_as(1, "play AH"s));
    CHECK(game.apply_as(1, "play AH", seen) && game.check_revision(1, seen).status() == PIOCHE_STALE);
    CHECK(game.apply_as(1, 9999, seen).status() == PIOCHE_STALE);
    for (const char *text : {"play AH", "play AC", "meld 9H", "juggle", "\xff"}) {
        CHECK(game.apply_as(1, text, seen).status() == PIOCHE_STALE);
        CHECK(game.apply_as(1, text, *game.revision(1)).status() == PIOCHE_NOT_YOUR_TURN);
        CHECK(game.apply_as(1, text).status() == PIOCHE_NOT_YOUR_TURN);
    }
    CHECK(game.history()->size() == 1);
}

void a_follower_plays_its_seat_through_a_game() {
    Game table = *Game::create("dog-cards(players=3)", 7), client = *Game::follow(*table.update_for(1));
    Bot bot = *Bot::create("medium", 1, iterations(1));
    CHECK(*table.viewer() == PIOCHE_REFEREE && *client.viewer() == 1);
    while (!client.result()->over) {
        const std::string seen = *client.revision(1);
        CHECK(*client.turn() == 1 ? table.apply_as(1, *bot.choose(client), seen) : table.apply(*bot.choose(table)));
        CHECK(client.receive(*table.update_for(1, seen)) && *client.view_json(1) == *table.view_json(1));
    }
    const std::vector<uint8_t> everything = *table.update_for(PIOCHE_SPECTATOR);
    CHECK(Game::follow(everything.data(), everything.size())->result()->winners == table.result()->winners);
    CHECK(client.receive(everything.data(), everything.size()).status() == PIOCHE_BAD_UPDATE);
    CHECK(client.receive({}).status() == PIOCHE_BAD_UPDATE && Game::follow({}).status() == PIOCHE_BAD_UPDATE);
    CHECK(client.view(0).status() == PIOCHE_SECRET && client.undo().status() == PIOCHE_READ_ONLY);
    CHECK(client.apply_as(1, "discard 5").status() == PIOCHE_READ_ONLY);
}

void a_table_and_a_follower_go_back_to_before_a_move() {
    Game table = *Game::create("tausendeins", 7);
    CHECK(table.apply(table.legal_moves().value()[0]).ok());
    const std::string then = *table.revision(1);
    CHECK(table.apply(table.legal_moves().value()[0]).ok());
    Game client = *Game::follow(*table.update_for(1));
    for (const Game *game : {&table, &client}) {
        CHECK(*game->before_move(1)->revision(1) == then && *game->revision(1) != then);
        CHECK(game->before_move(2).status() == PIOCHE_BAD_ARGUMENT);
    }
}

void the_catalogue_is_listed() {
    CHECK(version() == PIOCHE_VERSION && languages().at(1) == "de" && levels().at(3) == "expert");
    CHECK(*seed_from_os() != *seed_from_os());
    CHECK(catalogue::games()->at(0).name == "tausendeins"s && catalogue::cards(0)->size() == 24);
    CHECK(catalogue::options(0)->size() == 5 && catalogue::options(0, "fr")->at(0).name == "players"s);
    CHECK(*catalogue::phrase(0, "label.trump", "fr") == "Atout" && has(*catalogue::json(), "dog-cards"));
    CHECK(
        catalogue::cards(99).status() == PIOCHE_BAD_ARGUMENT && catalogue::options(99).status() == PIOCHE_BAD_ARGUMENT);
    CHECK(catalogue::games("xx").status() == PIOCHE_UNKNOWN_LANGUAGE);
}

void a_bot_thinks_in_slices() {
    const Game game = played("tausendeins", 2);
    Bot bot = *Bot::create("ismcts", 1, iterations(40));
    CHECK(bot.think(1).status() == PIOCHE_NOT_THINKING && bot.start(game));
    int slices = 1;
    while (!*bot.think(10)) slices++;
    CHECK(slices >= 4 && *bot.best() == *Bot::create("ismcts", 1, iterations(40))->choose(game));
    CHECK(bot.hints()->size() == game.legal_moves()->size() && bot.hints()->front().move == *bot.best());
    CHECK(*bot.decisions() == 1 && bot.set_decisions(7) && *bot.decisions() == 7);
    CHECK(Bot::create("easy", 1, {}).status() == PIOCHE_BAD_BUDGET && Bot::create("easy", 1, milliseconds(1)));
}

void a_review_finds_a_random_players_mistakes() {
    Game game = *Game::create("tausendeins(target=0)", 7);
    Bot fool = *Bot::create("random", 1, iterations(1)), coach = *Bot::create("expert", 1, iterations(20));
    while (!game.result()->over) CHECK(game.apply(*fool.choose(game)));
    CHECK(coach.start_review(game, 0));
    while (!*coach.think(100)) {}
    CHECK(!coach.mistakes()->empty());
    for (const PiocheMistake &mistake : coach.mistakes()) CHECK(game.history()->at(mistake.index) == mistake.played);
}

void matches_and_playouts_are_counted() {
    const Bot bot = *Bot::create("easy", 1, iterations(1));
    const PiocheTally tally = *bot.arena(bot, "tausendeins(target=0)", 0, 3, 1);
    CHECK(tally.wins + tally.draws + tally.losses == 6 && tally_from_counts(3, 0, 1, 2)->score == 0.75);
    CHECK(playouts("tausendeins(target=0)", 0, 5, 1, 2)->moves == uint64_t{5} * 24);
}

void a_batch_plays_as_single_games_do() {
    PiocheBatchSettings settings = *Batch::default_settings();
    settings.games = 3;
    Batch batch = *Batch::create("tausendeins(target=0)", settings);
    Game last = *Game::create("tausendeins(target=0)", *batch.seed(2));
    BatchOutput output(*last.info(), 3);
    CHECK(batch.observe(output.buffers()) && std::accumulate(output.masks.begin(), output.masks.end(), 0) >= 3 * 8);
    std::vector<Move> moves(3);
    for (int step = 0; step < 24; step++) {
        const auto seen = *last.observation(*last.turn());
        CHECK(std::equal(seen.rbegin(), seen.rend(), output.observations.rbegin()));
        CHECK(batch.random_moves(moves) && batch.step(moves, false, output.buffers()) && last.apply(moves[2]));
        CHECK(output.seats[2] == *last.turn());
    }
    CHECK(output.done[2] == 1 && (output.rewards[4] == 1) == (last.result()->winners == 1));
    CHECK(batch.observe(BatchOutput().buffers()) && batch.seed(3).status() == PIOCHE_BAD_ARGUMENT);
}

void a_search_starts_from_a_game() {
    std::vector<Game> games;
    games.push_back(*Game::create("tausendeins(target=0)", 1));
    Game &game = games[0];
    for (int made = 0; made < 12; made++) CHECK(game.apply(*game.legal_moves().begin()));
    const Seat seat = *game.turn();
    const size_t moves = game.legal_moves()->size();
    CHECK(playouts(game, 0, 10, 1)->moves == 120 && solve(game)->size() == moves);
    CHECK(rollouts(game, "medium", 0, 10, 1)->size() == moves);
    CHECK(rollouts(game, "expert", 0, 10, 1).status() == PIOCHE_BAD_ARGUMENT);

    PiocheBatchSettings settings = *Batch::default_settings();
    CHECK(*Batch::from_games(games, settings)->game(0)->save() == *game.save());
    settings.games = 2;
    Batch batch = *Batch::load(*Batch::from_resamples(game, seat, settings)->save());
    CHECK(*batch.length() == 2 && *batch.game(1)->information_key(seat) == *game.information_key(seat));
    CHECK(batch.copy_games({0}, {1}) && *batch.seed(0) == *batch.seed(1));
    CHECK(batch.reset({1}) && *batch.seed(0) != *batch.seed(1));
    CHECK(Batch::load({}).status() == PIOCHE_BAD_SAVE);

    BatchOutput output;
    const auto bytes = *game.compact_observation(seat);
    output.compact_observations.resize(2 * game.observation_scales()->size());
    CHECK(batch.observe_seats({seat, 1 - seat}, output.buffers()));
    CHECK(std::equal(bytes.begin(), bytes.end(), output.compact_observations.begin()));
}

}  // namespace

int main(int argc, char **) {
    // With an argument, it shows what comes of using a failure's value unchecked.
    if (argc > 1) return *Game::create("chess", 1)->turn();
    a_handle_has_one_owner();
    an_error_carries_all_that_c_says();
    the_value_of_a_failure_throws();
    any_string_will_do_and_a_nul_is_refused();
    a_text_that_is_too_long_is_refused_and_not_copied();
    moves_go_by_number_notation_or_gesture();
    a_stepper_gives_the_hosts_values();
    a_view_lists_what_its_seat_knows();
    events_come_from_any_cursor();
    text_has_the_language_and_names_and_no_nul();
    a_pack_goes_wherever_a_code_does();
    the_polish_example_is_spoken();
    a_refusal_is_worded_later_and_has_its_data();
    the_rules_and_the_score_sheet_are_those_of_the_match();
    a_game_comes_back_from_a_save_a_record_or_an_undo();
    a_hand_is_arranged();
    the_host_may_supply_chance();
    a_game_is_resigned_or_abandoned();
    a_stale_or_out_of_turn_seat_gets_one_answer_whatever_its_move();
    a_follower_plays_its_seat_through_a_game();
    a_table_and_a_follower_go_back_to_before_a_move();
    the_catalogue_is_listed();
    a_bot_thinks_in_slices();
    a_review_finds_a_random_players_mistakes();
    matches_and_playouts_are_counted();
    a_batch_plays_as_single_games_do();
    a_search_starts_from_a_game();
}
