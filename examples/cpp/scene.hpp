// Draws a match: any game, at any number of players, from the zones of the player's view.
#pragma once

#include "layout.hpp"
#include "match.hpp"
#include "screen.hpp"

constexpr Rect SIDEBAR = {TABLE.w + 20, 0, WINDOW.w - TABLE.w - 40, WINDOW.h};

class Scene {
public:
    Scene(Screen &screen, Match &match)
        : screen_(screen), match_(match), view_(match.shown.view), layout_(view_, PLAYER) {}

    void draw() {
        screen_.felt(TABLE);
        screen_.targets.push_back({"table", TABLE, [&match = match_] { match.put_back(); }});
        for (pioche::Seat seat = 0; seat < pioche::Seat(view_.players); seat++) plate(seat);
        for (int32_t zone = 0; zone < int32_t(view_.zone_count); zone++) draw_zone(zone);
        if (match_.held) destinations();
        for (int32_t zone = 0; zone < int32_t(view_.zone_count); zone++) pile_size(zone);
        if (match_.shown.flight) flight(*match_.shown.flight);
        if (match_.spread != PIOCHE_NONE) spread(match_.spread);
        if (view_.over) verdict();
        prompt();
        sidebar();
    }

private:
    Screen &screen_;
    Match &match_;
    const pioche::View &view_;
    const Layout layout_;
    // The move that a click would make where the pointer is.
    std::optional<pioche::Move> pointed_at_;

    const PiocheCatalogueCard *face(int32_t card) const { return card >= 0 ? &match_.deck[card] : nullptr; }
    std::string phrase(const char *key) const {
        return *pioche::catalogue::phrase(match_.info.catalogue_index, key, match_.words.language);
    }
    std::string status() const { return *match_.game.status_text(PLAYER, match_.words); }

    void suit(int32_t suit, Point at, float size) {
        screen_.picture("suit " + std::to_string(suit), Rect{at.x, at.y, 0, 0}.grown(size / 2), [&](Canvas &canvas) {
            const bool red = suit == PIOCHE_SUIT_HEARTS || suit == PIOCHE_SUIT_DIAMONDS;
            canvas.disc({size / 2, size / 2}, size / 2, faces::PAPER);
            faces::pip(canvas, suit, {size / 2, size / 2}, size * 0.62f, red ? faces::RED : faces::BLACK);
        });
    }

    void plate(pioche::Seat seat) {
        static constexpr Colour TEAMS[] = {0xFF3E86CF, 0xFFD9683F, 0xFF9B6BC9, 0xFFC9538A};
        const Rect rect = layout_.plates[seat];
        const bool lit = view_.over ? view_.winners >> seat & 1 : view_.turn == seat;
        screen_.box(layout_.bands[seat], 12, SHADE);
        if (lit) screen_.box(layout_.bands[seat], 12, faces::faded(GOLD, 130), 1.5f);
        const std::string name = *match_.game.seat_text(seat, match_.words);
        screen_.box({rect.x + 4, rect.y + 4, 28, 28}, 14, TEAMS[match_.info.teams[seat] % 4]);
        screen_.text(name.substr(0, 1), {rect.x + 18, rect.y + 18}, 12, TEXT, Align::centre);
        screen_.text(name, {rect.x + 42, rect.y + 18}, 14, lit ? GOLD : TEXT);
        const auto figure = [&](const char *key, int32_t value, float y) {
            screen_.text(phrase(key), {rect.x + 6, rect.y + y}, 9, DIM);
            screen_.text(std::to_string(value), {rect.right() - 8, rect.y + y}, 11, TEXT, Align::right);
        };
        figure("label.scores", view_.scores[seat], 50);
        if (view_.has_points) figure("label.points", view_.points[seat], 72);
        float x = rect.x + 16;
        for (const PiocheMeld &meld : view_.melds())
            if (meld.seat == seat) suit(meld.suit, {std::exchange(x, x + 25), rect.y + 99}, 21);
    }

    // Draws a card, or an empty place, that can be clicked.
    void place(const Pick &pick, int32_t card, Rect rect) {
        const auto &held = match_.held;
        const bool is_held = held && covers(held->spot, pick.spot);
        const bool playable = match_.any([&](auto &offer) { return starts_at(offer, pick); });
        const std::string name = "spot " + std::to_string(pick.spot.zone) + " " + std::to_string(pick.spot.index);
        screen_.targets.push_back({name, rect, [&match = match_, pick] { match.click(pick); }});
        if (card == PIOCHE_NONE) {
            screen_.box(rect, rect.h * 0.06f, 0x30000C06);
            screen_.box(rect, rect.h * 0.06f, 0x22FFFFFF, 1);
            return;
        }
        if (is_held && layout_.areas[pick.spot.zone].zone.layout == PIOCHE_LAYOUT_FAN) rect.y -= 10;
        else if (playable && !is_held && rect.holds(screen_.mouse)) rect.y -= 4;
        if (is_held || (playable && !held)) screen_.box(rect.grown(is_held ? 3 : 2), rect.h * 0.06f + 2, GOLD);
        screen_.card(face(card), rect);
        if (is_passed_over(pick)) screen_.box(rect, rect.h * 0.06f, 0x70062018);
    }

    // True if a click on some other card of its zone would do, but not on this one.
    bool is_passed_over(const Pick &pick) const {
        const auto &held = match_.held;
        const auto here = match_.where([&](auto &offer) {
            if (held) return starts_at(offer, *held) && offer.to.zone == pick.spot.zone;
            return !offer.is_button() && offer.from.zone == pick.spot.zone;
        });
        const auto will_do = [&](auto &offer) { return held ? covers(offer.to, pick.spot) : starts_at(offer, pick); };
        const bool is_held = held && covers(held->spot, pick.spot);
        return pick.card >= 0 && !is_held && !here.empty() && std::none_of(here.begin(), here.end(), will_do);
    }

    void draw_zone(int32_t zone) {
        const Area &area = layout_.areas[zone];
        const auto &cards = match_.shown.cards[zone];
        const auto layout = area.zone.layout;
        if (layout != PIOCHE_LAYOUT_FAN) {
            const bool centred = area.zone.places <= 2;
            const Point at = {centred ? area.rect.centre().x : area.rect.x + 1, area.rect.y - 10};
            const std::string caption = *match_.game.zone_text(zone, match_.words);
            const float size = std::min(9.f, (area.rect.w + 17) / font::width(caption, 1));
            screen_.text(caption, at, size, DIM, centred ? Align::centre : Align::left);
        }
        if (layout == PIOCHE_LAYOUT_PILE) return pile(zone);
        for (int32_t index = 0; index < int32_t(std::max<size_t>(cards.size(), area.zone.places)); index++) {
            const Rect rect = area.card(index, cards.size());
            const int32_t card = size_t(index) < cards.size() ? cards[index] : PIOCHE_NONE;
            place({{zone, index}, match_.seen({zone, index})}, card, rect);
            const std::string number = std::to_string(index + 1);
            if (area.zone.kind == PIOCHE_ZONE_MARKET) {
                screen_.text(number, {rect.centre().x, rect.bottom() + 11}, 9, TEXT, Align::centre);
            } else if (card == PIOCHE_NONE && area.zone.places > 2) {
                screen_.text(number, rect.centre(), 12, 0x48FFFFFF, Align::centre);
            }
        }
    }

    void pile(int32_t zone) {
        const Rect rect = layout_.areas[zone].rect;
        const auto &cards = match_.shown.cards[zone];
        if (!match_.held && match_.any([&](auto &offer) { return offer.from.zone == zone; }))
            screen_.box(rect.grown(2), rect.h * 0.06f + 2, GOLD);
        for (size_t under = std::min<size_t>(cards.size() / 4, 2); under > 0; under--)
            screen_.card(face(cards[under]), {rect.x + 2 * under, rect.y + 2 * under, rect.w, rect.h});
        place({{zone, PIOCHE_NONE}, PIOCHE_NONE}, cards.empty() ? PIOCHE_NONE : cards[0], rect);
    }

    void pile_size(int32_t zone) {
        const Area &area = layout_.areas[zone];
        const size_t count = match_.shown.cards[zone].size();
        if (area.zone.layout == PIOCHE_LAYOUT_PILE && count > 0)
            badge(std::to_string(count), {area.rect.right() - 2, area.rect.bottom() - 4});
    }

    void badge(const std::string &text, Point at) {
        screen_.box({at.x - 14, at.y - 10, 28, 20}, 10, PANEL);
        screen_.text(text, at, 9, TEXT, Align::centre);
    }

    // Outlines the places that the held card may go to.
    void destinations() {
        for (const Offer &offer : match_.where([&](auto &it) { return starts_at(it, *match_.held); })) {
            const Area &area = layout_.areas[offer.to.zone];
            const Rect rect = offer.to.index == PIOCHE_NONE ? area.rect : area.card(offer.to.index, area.zone.count);
            screen_.box(rect.grown(1.5f), 7, GOLD, 2.5f);
            if (rect.holds(screen_.mouse)) pointed_at_ = offer.move;
        }
    }

    void flight(const PiocheEvent &event) {
        const auto middle = [&](PiocheSpot spot) {
            if (spot.zone == PIOCHE_NONE) return TABLE.centre();
            return layout_.areas[spot.zone].card(spot.index, match_.shown.cards[spot.zone].size() + 1).centre();
        };
        const Point from = middle(event.from), to = middle(event.to);
        const float t = match_.shown.progress, eased = t * t * (3 - 2 * t);
        const Rect size = layout_.areas[event.to.zone].card(0, 1);
        screen_.card(face(event.card), {from.x + (to.x - from.x) * eased - size.w / 2,
            from.y + (to.y - from.y) * eased - size.h / 2, size.w, size.h});
    }

    // A panel over the table, which keeps clicks from what it hides.
    Rect panel(float top, float width, float height) {
        const Rect rect = {std::round((TABLE.w - width) / 2), std::round(top), width, height};
        screen_.box(rect, 14, faces::faded(PANEL, 250));
        screen_.box(rect, 14, faces::faded(GOLD, 150), 1.5f);
        screen_.targets.push_back({"panel", rect, [] {}});
        return rect;
    }

    void spread(int32_t zone) {
        constexpr size_t COLUMNS = 8;
        const auto picks = match_.contents(zone);
        const auto &cards = match_.shown.cards[zone];
        const size_t columns = std::min(picks.size(), COLUMNS), rows = (picks.size() + COLUMNS - 1) / COLUMNS;
        const Rect rect = panel(24, std::max<size_t>(columns, 3) * 84.f + 36, rows * 116.f + 60);
        screen_.text(
            *match_.game.zone_text(zone, match_.words), {rect.centre().x, rect.y + 26}, 14, TEXT, Align::centre);
        for (size_t i = 0; i < picks.size(); i++) {
            const size_t column = i % COLUMNS, row = i / COLUMNS;
            const Rect at = {rect.centre().x - columns * 42 + 7 + column * 84, rect.y + 52 + row * 116, 70, 100};
            place(picks[i], picks[i].card, at);
            const auto copies = std::count(cards.begin(), cards.end(), picks[i].card);
            if (copies > 1) badge("×" + std::to_string(copies), {at.right() - 4, at.bottom() - 4});
        }
    }

    // The end as the log tells it. The status may be too long for one line, and is under the table.
    void verdict() {
        const std::string words = match_.shown.log.empty() ? status() : match_.shown.log.back();
        const float size = std::min(20.f, 860 / font::width(words, 1));
        const Rect rect = panel(layout_.middle - 56, font::width(words, size) + 100, 112);
        screen_.text(words, rect.centre(), size, GOLD, Align::centre);
    }

    // The line under the table, and the moves that are buttons.
    void prompt() {
        const float middle = (TABLE.h + WINDOW.h) / 2;
        float right = TABLE.w - 12;
        for (const Offer &offer : match_.choices) {
            const std::string label = *match_.game.move_text(PLAYER, offer.move, match_.words);
            const float width = std::round(font::width(label, 11)) + 36;
            const auto play = [&match = match_, move = offer.move] { match.play(move); };
            screen_.button(
                label, {"move " + std::to_string(offer.move), {right - width, middle - 18, width, 36}, play}, true);
            right -= width + 10;
        }
        std::string words = match_.shown.caught_up(match_.game) ? status() : "";
        if (!match_.hint.empty()) words = match_.hint;
        if (pointed_at_) words = *match_.game.move_text(PLAYER, *pointed_at_, match_.words);
        const bool refused = !match_.refusal.empty() && !pointed_at_;
        if (refused) words = match_.refusal;
        if (words.empty()) return;
        // What is too long for one line takes two, in smaller letters.
        const float room = right - 36;
        float size = font::width(words, 14) <= room ? 14 : 11.5f;
        while (size > 6 && font::wrap(words, size, room).size() > 2) size -= 0.5f;
        const float top = middle - (font::wrap(words, size, room).size() - 1) * size * 0.9f;
        screen_.paragraph(words, {22, top, room, 0}, size, refused ? 0xFFFF9C8A : words == match_.hint ? GOLD : TEXT);
    }

    void sidebar() {
        const std::string title = phrase("title");
        screen_.text(title, {SIDEBAR.x, 36}, std::min(18.f, SIDEBAR.w / font::width(title, 1)), GOLD);
        float y = 64;
        if (view_.trump != PIOCHE_NONE) {
            suit(view_.trump, {SIDEBAR.x + 16, y + 14}, 32);
            screen_.text(phrase("label.trump"), {SIDEBAR.x + 44, y + 14}, 12, TEXT);
            y += 44;
        }
        screen_.box({SIDEBAR.x, y, SIDEBAR.w, 1}, 0, 0x30FFFFFF);
        y += 22;
        const auto &log = match_.shown.log;
        if (log.empty()) screen_.paragraph(match_.how_to_play, {SIDEBAR.x, y, SIDEBAR.w, 0}, 10, DIM);
        for (auto line = log.rbegin(); line != log.rend() && y < TABLE.h - 70; ++line)
            y = screen_.paragraph(*line, {SIDEBAR.x, y, SIDEBAR.w, 0}, 10, line == log.rbegin() ? TEXT : DIM) + 7;
    }
};
