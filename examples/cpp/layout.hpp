// Where each zone goes, from its owner and layout alone: a band for each opponent, the shared zones, then the player's.
#pragma once

#include <pioche.hpp>

#include "canvas.hpp"

constexpr Rect TABLE = {0, 0, 1020, 744};

// The room that one zone has.
struct Area {
    PiocheZone zone{};
    Rect rect;
    float card_height = 0;

    static constexpr float GAP = 5, GROUP_GAP = 10;

    float card_width() const { return std::round(card_height * 0.7f); }

    // Where place `index` of a run or of slots begins.
    float offset(uint32_t index) const {
        float x = index * (card_width() + GAP);
        uint32_t end = 0;
        for (const uint32_t group : zone.groups)
            if (group > 0 && index >= (end += group)) x += GROUP_GAP;
        return x;
    }

    // The place of card `index` when the zone has `count`.
    Rect card(size_t index, size_t count) const {
        float x = 0;
        if (zone.layout == PIOCHE_LAYOUT_FAN) {
            const float gaps = std::max<float>(count, 2) - 1, width = card_width();
            const float step = std::min(zone.face_up ? width + 8 : width * 0.62f, (rect.w - width) / gaps);
            x = (rect.w - width - step * (std::max<float>(count, 1) - 1)) / 2 + step * index;
        } else if (zone.layout != PIOCHE_LAYOUT_PILE) {
            x = offset(uint32_t(index));
        }
        return {rect.x + x, rect.y, card_width(), card_height};
    }
};

class Layout {
public:
    std::vector<Area> areas;
    // Each seat's name plate, and the panel behind its zones.
    std::vector<Rect> plates, bands;
    // The height of the middle of the shared zones.
    float middle = 0;

    // Takes the largest cards that fit, and shares out the height that is left.
    Layout(const pioche::View &view, pioche::Seat player) : plates(view.players), bands(view.players), player_(player) {
        for (const PiocheZone &zone : view.zones()) areas.push_back({zone, {}, 0});
        float size = 104;
        while (size > 24 && arrange(size, 0) > TABLE.h) size -= 2;
        arrange(size, std::floor((TABLE.h - arrange(size, 0)) / 2));
    }

private:
    static constexpr float MARGIN = 12, PAD = 8, CAPTION = 16, PLATE = 128, ROWS = 690;
    pioche::Seat player_;

    // The zones of an owner that are piles, fans, or lines of places.
    std::vector<Area *> select(pioche::Seat owner, uint32_t layout) {
        std::vector<Area *> found;
        for (Area &area : areas) {
            const uint32_t kind = area.zone.layout == PIOCHE_LAYOUT_SLOTS ? PIOCHE_LAYOUT_RUN : area.zone.layout;
            if (area.zone.owner == owner && kind == layout) found.push_back(&area);
        }
        return found;
    }

    static void resize(Area &area, float size, float room) {
        area.card_height = size;
        const auto width = [&] { return area.offset(std::max(area.zone.places, 1u) - 1) + area.card_width(); };
        while (width() > room) area.card_height--;
        area.rect = {0, 0, width(), area.card_height};
    }

    // Returns the height that it needs. `slack` goes above and below the shared zones.
    float arrange(float size, float slack) {
        const auto players = pioche::Seat(plates.size());
        float y = MARGIN;
        for (pioche::Seat step = 1; step < players; step++) y = band((player_ + step) % players, y, size) + PAD;
        y = shared(y + slack, size * 1.4f) + slack + PAD;
        return band(player_, y, size) + MARGIN;
    }

    float shared(float top, float size) {
        std::vector<Area *> line = select(PIOCHE_NO_SEAT, PIOCHE_LAYOUT_PILE);
        for (Area *area : select(PIOCHE_NO_SEAT, PIOCHE_LAYOUT_RUN)) line.push_back(area);
        float width, gap;
        size = std::floor(size) + 1;
        do {
            size--;
            gap = size > 90 ? 56 : 26;
            width = -gap;
            for (Area *area : line) {
                resize(*area, size, 1e6f);
                width += area->rect.w + gap;
            }
        } while (width > TABLE.w - 2 * (MARGIN + PAD));
        float x = std::round((TABLE.w - width) / 2);
        for (Area *area : line) {
            area->rect.x = x;
            area->rect.y = top + CAPTION + 2;
            x += area->rect.w + gap;
        }
        middle = top + CAPTION + 2 + size / 2;
        return top + size + 2 * CAPTION + 2;
    }

    // From the left: the plate, the hand, the piles and the rows. The player's hand is larger, and lies under its rows.
    float band(pioche::Seat seat, float top, float size) {
        const bool own = seat == player_;
        const float left = MARGIN + PAD + PLATE + PAD, right = TABLE.w - MARGIN - 2 * PAD;
        float y = top + PAD, hand_left = left, hand_right = right;
        for (Area *row : select(seat, PIOCHE_LAYOUT_RUN)) {
            resize(*row, size, ROWS);
            const bool centred = own && row->rect.w < ROWS - 40;
            row->rect.x = centred ? std::round((TABLE.w - row->rect.w) / 2) : right - row->rect.w;
            row->rect.y = y + CAPTION;
            y = row->rect.bottom() + 3;
            hand_left = own ? row->rect.x : left;
            hand_right = own ? row->rect.right() : row->rect.x - 2 * PAD;
        }
        const float hand_top = own && y > top + PAD ? y + 14 : top + PAD + CAPTION;
        const float hand_size = own ? std::clamp(std::round(size * 1.25f), 96.f, 118.f) : size;
        const float bottom = std::max(y, hand_top + hand_size) + PAD;
        for (Area *pile : select(seat, PIOCHE_LAYOUT_PILE)) {
            resize(*pile, size, ROWS);
            pile->rect.x = hand_right - pile->rect.w - 2 * PAD;
            pile->rect.y = hand_top;
            hand_right = pile->rect.x - 3 * PAD;
        }
        for (Area *hand : select(seat, PIOCHE_LAYOUT_FAN)) {
            hand->card_height = hand_size;
            const float centred = top + std::round((bottom - top - hand_size + CAPTION / 2) / 2);
            hand->rect = {hand_left, own ? hand_top : std::max(hand_top, centred), hand_right - hand_left, hand_size};
        }
        bands[seat] = {MARGIN, top, TABLE.w - 2 * MARGIN, bottom - top};
        plates[seat] = {MARGIN + PAD, top + PAD, PLATE, bottom - top - 2 * PAD};
        return bottom;
    }
};
