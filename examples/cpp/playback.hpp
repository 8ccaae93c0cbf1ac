// The table as it is shown. It follows the engine's events one at a time, so that the player sees each card travel.
#pragma once

#include <pioche.hpp>

// The cards of each zone.
using Cards = std::vector<std::vector<int32_t>>;

class Playback {
public:
    // The scores and facts are those of the last time that it caught up.
    pioche::View view;
    Cards cards;
    std::vector<std::string> log;
    // The card that is on its way, and how far it has come, from 0 to 1.
    std::optional<PiocheEvent> flight;
    float progress = 0;

    Playback(const pioche::Game &game, pioche::Seat viewer) : view(*game.view(viewer)), cards(view.zone_count) {}

    bool caught_up(const pioche::Game &game) const {
        return seconds_ == 0 && cursor_ == *game.event_count(view.viewer);
    }

    // Lets time pass. With a `pace` of 0 it catches up at once.
    void advance(const pioche::Game &game, const pioche::Words &words, float elapsed, float pace) {
        if (caught_up(game)) return;
        if (seconds_ > 0 && (progress += elapsed / seconds_) < 1) return;
        land();
        for (const PiocheEvent &event : game.events(view.viewer, cursor_)) {
            if (is_for_people(event)) log.push_back(*game.event_text(view.viewer, cursor_, words));
            cursor_++;
            seconds_ = begin(event) * pace;
            if (seconds_ > 0) return;
            land();
        }
        view = *game.view(view.viewer);
        for (size_t zone = 0; zone < cards.size(); zone++) {
            const auto held = view.cards(view.zones()[zone]);
            cards[zone].assign(held.begin(), held.end());
        }
    }

private:
    size_t cursor_ = 0;
    float seconds_ = 0;
    bool dealing_ = false;

    static bool is_for_people(const PiocheEvent &event) {
        const auto kind = event.kind;
        return kind == PIOCHE_EVENT_MOVE || kind == PIOCHE_EVENT_NOTICE || kind == PIOCHE_EVENT_TRICK ||
            kind == PIOCHE_EVENT_MELD || kind == PIOCHE_EVENT_SCORE || kind == PIOCHE_EVENT_END;
    }

    // Starts to show an event, and says for how many seconds.
    float begin(const PiocheEvent &event) {
        switch (event.kind) {
        case PIOCHE_EVENT_DEAL:
            dealing_ = true;
            for (auto &zone : cards) zone.clear();
            return 0;
        case PIOCHE_EVENT_SHUFFLE:
            if (event.from.zone != PIOCHE_NONE) cards[event.from.zone].clear();
            cards[event.to.zone].insert(cards[event.to.zone].end(), event.value, PIOCHE_HIDDEN);
            return 0;
        case PIOCHE_EVENT_CARD:
            flight = event;
            if (event.from.zone != PIOCHE_NONE) flight->from.index = lift(event.from, event.card);
            flight->to.index = place_for(event.to, event.card);
            return dealing_ ? 0.04f : 0.24f;
        case PIOCHE_EVENT_TURN:
            dealing_ = false;
            view.turn = event.seat;
            return event.seat == view.viewer ? 0 : 0.4f;
        case PIOCHE_EVENT_TRICK:
        case PIOCHE_EVENT_MELD:
        case PIOCHE_EVENT_NOTICE:
            return 0.6f;
        default:
            return 0;
        }
    }

    // Takes a card out of its zone, and says where it lay.
    int32_t lift(PiocheSpot from, int32_t card) {
        auto &held = cards[from.zone];
        if (held.empty()) return 0;
        const auto same = std::find(held.begin(), held.end(), card);
        const auto index = std::min<size_t>(from.index >= 0 ? from.index : same - held.begin(), held.size() - 1);
        if (view.zones()[from.zone].layout == PIOCHE_LAYOUT_SLOTS) held[index] = PIOCHE_NONE;
        else held.erase(held.begin() + index);
        return int32_t(index);
    }

    int32_t place_for(PiocheSpot to, int32_t card) const {
        const auto &held = cards[to.zone];
        if (to.index >= 0) return to.index;
        if (!view.zones()[to.zone].sorted) return int32_t(held.size());
        return int32_t(std::lower_bound(held.begin(), held.end(), card) - held.begin());
    }

    void land() {
        if (flight) {
            const PiocheZone zone = view.zones()[flight->to.zone];
            const int32_t card = zone.face_up ? flight->card : PIOCHE_HIDDEN;
            auto &held = cards[flight->to.zone];
            if (zone.layout == PIOCHE_LAYOUT_SLOTS) {
                held.resize(zone.places, PIOCHE_NONE);
                held[flight->to.index] = card;
            } else {
                held.insert(held.begin() + std::min<size_t>(flight->to.index, held.size()), card);
            }
        }
        flight.reset();
        seconds_ = progress = 0;
    }
};
