// Plays examples/cpp by clicks, in a window on an X server of the same size. Given a directory, it leaves screenshots.
#define SDL_MAIN_HANDLED

#include <regex>
#include <set>

#include "../../examples/cpp/app.hpp"
#include "check.hpp"

namespace {

std::string screenshots;
std::set<std::string> verbs_played;
// The next clicks come through the X server. The rest go into SDL's queue, which is much quicker.
int real_clicks = 0;

void screenshot(const std::string &name) {
    if (screenshots.empty()) return;
    CHECK(setenv("PICTURE", ("png:" + screenshots + "/" + name + ".png").c_str(), 1) == 0);
    CHECK(std::system("import -window root \"$PICTURE\"") == 0);
}

void settle(App &app) {
    int frames = 0;
    do {
        CHECK(app.frame(0.1f) && frames++ < 100000);
    } while (!app.idle());
}

const Target *find(const App &app, const std::string &name) {
    for (const Target &target : app.screen.targets)
        if (target.name == name) return &target;
    return nullptr;
}

// Clicks a part of the target that nothing hides.
void click(App &app, const std::string &name) {
    const Target *target = find(app, name);
    CHECK(target);
    const int y = int(target->rect.centre().y);
    int x = int(target->rect.x) + 2;
    while (app.screen.target_at({float(x), float(y)}) != target) CHECK(++x < target->rect.right());
    CHECK(WINDOW.holds({float(x), float(y)}));
    if (real_clicks > 0) {
        real_clicks--;
        CHECK(std::system(("xdotool mousemove " + std::to_string(x) + " " + std::to_string(y) + " click 1").c_str()) ==
            0);
        for (int waited = 0; SDL_PumpEvents(), !SDL_HasEvent(SDL_MOUSEBUTTONDOWN); SDL_Delay(5)) CHECK(waited++ < 4000);
    } else {
        SDL_Event event{};
        event.button.type = SDL_MOUSEBUTTONDOWN;
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = x;
        event.button.y = y;
        SDL_PushEvent(&event);
    }
    settle(app);
}

std::string spot(int32_t zone, int32_t index) { return "spot " + std::to_string(zone) + " " + std::to_string(index); }

// Makes a move as a person would who knew only its gesture, and checks that it is the move that the engine got.
void make_by_clicks(App &app, pioche::Move move) {
    Match &match = *app.match;
    const size_t before = match.game.history()->size();
    const auto pending = [&] { return match.game.history()->size() == before; };
    const auto is_pile = [&](int32_t zone) { return match.shown.view.zones()[zone].layout == PIOCHE_LAYOUT_PILE; };
    // Of two gestures for one move, the last is the reverse of the engine's own.
    const Offer offer = match.where([&](auto &it) { return it.move == move; }).back();
    const auto [zone, index] = offer.from;
    const bool first = verbs_played.insert(offer.verb).second;

    // Whatever else can be done with the hand, the player may pick one card up, then another, then put it back.
    if (first && offer.verb == std::string("fetch")) {
        for (const int32_t card : {0, 1, 1}) click(app, spot(offer.to.zone, card));
        CHECK(pending() && !match.held && match.refusal.empty());
    }

    if (!offer.is_button() && is_pile(zone)) {
        if (match.spread != zone) click(app, spot(zone, PIOCHE_NONE));
        if (first) screenshot(offer.verb);
        const auto picks = match.contents(zone);
        const auto pick = std::find_if(picks.begin(), picks.end(), [&](auto &it) { return it.card == offer.card; });
        CHECK(pick != picks.end());
        click(app, spot(zone, pick->spot.index));
    } else if (!offer.is_button()) {
        const auto &cards = match.shown.cards[zone];
        const auto at = index >= 0 ? index : int32_t(std::find(cards.begin(), cards.end(), offer.card) - cards.begin());
        const bool takes = offer.verb == std::string("take");
        if (!match.held || takes) click(app, spot(zone, at));
        CHECK(!takes || !pending());
        if (first && pending()) screenshot(offer.verb);
        if (pending() && !find(app, "move " + std::to_string(move)))
            click(app, spot(offer.to.zone, is_pile(offer.to.zone) ? PIOCHE_NONE : std::max(offer.to.index, 0)));
    }
    if (pending()) click(app, "move " + std::to_string(move));
    CHECK(!pending() && (*match.game.history())[before] == move);
}

void zones_lie_apart_and_on_the_table(const Match &match) {
    const Layout layout(match.shown.view, PLAYER);
    for (const Area &area : layout.areas) {
        const Rect a = area.rect;
        CHECK(area.card_height >= 40 && a.w >= area.card_width());
        CHECK(TABLE.holds({a.x, a.y}) && TABLE.holds({a.right(), a.bottom()}));
        for (const Area &other : layout.areas) {
            const Rect b = other.rect;
            CHECK(&area == &other || a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y);
        }
    }
}

// Plays to the end. A kind of move that has not been made yet goes first, so that every gesture is tried.
void a_game_is_played_by_clicks(App &app, const std::string &spec) {
    app.start(spec, 3);
    settle(app);
    Match &match = *app.match;
    zones_lie_apart_and_on_the_table(match);
    auto adviser = *pioche::Bot::create("medium", 1, pioche::iterations(50));
    real_clicks = 2;
    for (int moves = 0; !match.game.result()->over; moves++) {
        if (moves == 14) screenshot(spec);
        const auto untried = match.where([](auto &offer) { return !verbs_played.count(offer.verb); });
        make_by_clicks(app, untried.empty() ? *adviser.choose(match.game) : untried.back().move);
    }
    // The status tells the result as the log does, and may go on to say why another full row has not won.
    const std::string status = *match.game.status_text(PLAYER, match.words), end = match.shown.log.back();
    CHECK(match.shown.view.over && (status == end || status.rfind(end + " ", 0) == 0));
    screenshot("end");
    std::printf("%s: %s\n", spec.c_str(), match.shown.log.back().c_str());
}

void the_menu_starts_every_game_at_every_player_count(App &app) {
    for (const PiocheCatalogueGame &game : pioche::catalogue::games()) {
        for (uint32_t players = game.min_players; players <= game.max_players; players++) {
            const std::string spec = game.name + ("(players=" + std::to_string(players) + ")");
            click(app, spec);
            CHECK(app.match && app.match->info.players == players && app.match->game.spec()->find(game.name) == 0);
            a_game_is_played_by_clicks(app, spec);
            click(app, "menu");
            CHECK(!app.match);
        }
    }
}

// A good player never needs to mend a row, so this one fills it at random.
void an_emergency_is_mended_by_clicks(App &app) {
    auto fool = *pioche::Bot::create("random", 1, pioche::iterations(1));
    for (uint64_t seed = 0; !verbs_played.count("done"); seed++) {
        CHECK(seed < 20);
        app.start("quelle-heure(max_turns=40)", seed);
        for (settle(app); !app.match->game.result()->over;) make_by_clicks(app, *fool.choose(app.match->game));
    }
}

void a_wrong_click_is_explained_and_changes_nothing(App &app) {
    app.settings.language = "de";
    app.start("dog-cards", 3);
    settle(app);
    Match &match = *app.match;
    const auto saved = *match.game.save();
    const PiocheAction lay = *match.game.action(PLAYER, *match.game.parse_move("lay 5 on 0a"));
    const auto &hand = match.shown.cards[lay.from.zone];
    const auto card = std::find_if(hand.begin(), hand.end(), [&](int32_t it) { return !match.deck[it].special; });
    CHECK(card != hand.end());
    click(app, spot(lay.from.zone, int32_t(card - hand.begin())));
    click(app, spot(lay.to.zone, 0));
    const auto refused = match.game.find_move("lay " + std::string(match.deck[*card].name) + " on 0a", "de");
    CHECK(!refused && match.refusal == refused.error().what() && *match.game.save() == saved);
    click(app, spot(match.game.action(PLAYER, *match.game.parse_move("lay 5 on 1a"))->to.zone, 0));
    CHECK(match.refusal.find("Otto") != std::string::npos);
    screenshot("refusal");
    click(app, "table");
    CHECK(match.refusal.empty() && !match.held);
    app.settings.language = "en";
}

void a_hint_names_a_legal_move(App &app) {
    app.start("tausendeins", 3);
    settle(app);
    click(app, "hint");
    const Match &match = *app.match;
    CHECK(match.any([&](auto &offer) {
        const auto &game = match.game;
        return *game.move_text(PLAYER, offer.move, match.words) + ". " + *game.reason_text(offer.move) == match.hint;
    }));
}

void a_review_gives_one_mistake_after_another(App &app) {
    app.start("tausendeins(target=0)", 3);
    Match &match = *app.match;
    for (settle(app); !match.shown.view.over; settle(app)) match.play(match.offers.back().move);
    click(app, "hint");
    const std::string costliest = match.hint;
    click(app, "hint");
    CHECK(costliest.rfind("Better at move ", 0) == 0 && match.hint.rfind("Better at move ", 0) == 0);
    CHECK(match.hint != costliest);
}

// The animation moves cards by events alone. Whenever it rests at the last of them, it must agree with the view.
void the_animation_ends_at_the_view() {
    for (const char *spec : {"tausendeins(target=0)", "quelle-heure(players=3)", "dog-cards(complete_rows=cleared)"}) {
        auto game = *pioche::Game::create(spec, 5);
        auto bot = *pioche::Bot::create("medium", 1, pioche::iterations(20));
        // A spectator's last event is always a pause, for the next seat's turn.
        Playback shown(game, PIOCHE_SPECTATOR);
        for (; !game.result()->over; game.apply(*bot.choose(game)).value()) {
            Cards last;
            for (; !shown.caught_up(game); shown.advance(game, {}, 1, 1)) last = shown.cards;
            for (size_t zone = 0; zone < last.size(); zone++) {
                if (shown.view.zones()[zone].layout == PIOCHE_LAYOUT_SLOTS)
                    last[zone].resize(shown.cards[zone].size(), -1);
                CHECK(last[zone] == shown.cards[zone]);
            }
        }
    }
}

void the_font_has_every_letter_of_the_wording() {
    // Keys, the syntax of templates and what is only ever typed are not shown.
    const std::regex unseen(R"re("([\w-]+\.)?typed\.[^"]*": *"[^"]*"|[{}#=_\\\n])re");
    for (const std::string_view language : pioche::languages()) {
        const std::string text = std::regex_replace(*pioche::phrases(language), unseen, "");
        long marks = 0;
        font::each_glyph(text, [&](const font::Glyph &glyph, float) { marks += &glyph == &font::GLYPHS.at("?"); });
        CHECK(marks == std::count(text.begin(), text.end(), '?'));
    }
}

// The longest status is that of a full row which is out of order.
void the_rules_and_a_long_status_are_shown(App &app) {
    app.settings.language = "fr";
    app.start("tausendeins(target=345,follow=suit,melds=order)", 3);
    settle(app);
    CHECK(app.match->how_to_play.find("345") != std::string::npos);
    screenshot("rules");
    auto fool = *pioche::Bot::create("random", 1, pioche::iterations(1));
    for (uint64_t seed = 0;; seed++) {
        CHECK(seed < 20);
        app.start("quelle-heure(max_turns=40)", seed);
        Match &match = *app.match;
        for (settle(app); !match.game.result()->over; make_by_clicks(app, *fool.choose(match.game))) {
            if (match.game.status_text(PLAYER, match.words)->find("désordre") == std::string::npos) continue;
            screenshot("status");
            app.settings.language = "en";
            return;
        }
    }
}

}  // namespace

int main(int argc, char **argv) {
    if (argc > 1) screenshots = argv[1];
    the_font_has_every_letter_of_the_wording();
    the_animation_ends_at_the_view();

    App app;
    app.settings.pace = 0;
    settle(app);
    click(app, "language de");
    screenshot("menu-de");
    click(app, "language fr");
    screenshot("menu-fr");
    click(app, "language en");
    click(app, "level easy");
    CHECK(app.settings.level == "easy");
    screenshot("menu");
    the_menu_starts_every_game_at_every_player_count(app);
    a_game_is_played_by_clicks(app, "tausendeins(target=0,first=1)");
    an_emergency_is_mended_by_clicks(app);
    a_wrong_click_is_explained_and_changes_nothing(app);
    the_rules_and_a_long_status_are_shown(app);
    app.settings.pace = 1;
    a_hint_names_a_legal_move(app);
    a_review_gives_one_mistake_after_another(app);

    for (const PiocheCatalogueGame &entry : pioche::catalogue::games()) {
        const auto game = *pioche::Game::create(entry.name, 0);
        for (pioche::Move move = 0; move < entry.move_count; move++)
            CHECK(verbs_played.count(game.action(PLAYER, move)->verb));
    }
}
