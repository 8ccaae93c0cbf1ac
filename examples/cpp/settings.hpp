// What the player chooses, and the few words that are the example's own. All other text comes from the engine.
#pragma once

#include <array>
#include <string>

struct Settings {
    std::string level = "medium";
    std::string language = "en";
    // How long cards take to move: 1 is normal, and 0 is at once.
    float pace = 1;

    // Picks from English, German and French.
    std::string say(const std::array<const char *, 3> &phrase) const {
        return phrase[language == "de" ? 1 : language == "fr" ? 2 : 0];
    }
};
