// A table for every game of Pioche, on SDL2 alone. With no argument it opens a menu.
#define SDL_MAIN_HANDLED

#include <charconv>
#include <cstring>
#include <iostream>

#include "app.hpp"

constexpr const char *USAGE = "Usage: pioche-table [SPEC [SEED]]\nSuch as: pioche-table 'dog-cards(players=4)' 7\n";

static uint64_t read_seed(const char *text) {
    uint64_t seed = 0;
    const char *end = text + std::strlen(text);
    const auto read = std::from_chars(text, end, seed);
    if (read.ec != std::errc() || read.ptr != end)
        throw std::runtime_error(std::string("a seed is a whole number below 2^64, not \"") + text + "\"");
    return seed;
}

static void run(const char *spec, uint64_t seed) {
    // A wrong spec is reported before a window opens.
    if (spec) pioche::Game::create(spec, seed).value();
    App app;
    if (spec) app.start(spec, seed);
    constexpr Uint32 FRAME_MS = 16;
    for (Uint32 start = SDL_GetTicks(), elapsed = 0; app.frame(elapsed / 1000.f); start = SDL_GetTicks()) {
        SDL_Delay(FRAME_MS - std::min(SDL_GetTicks() - start, FRAME_MS));
        elapsed = SDL_GetTicks() - start;
        if (app.idle()) SDL_WaitEvent(nullptr);
    }
}

int main(int argc, char **argv) {
    if (argc > 3 || (argc > 1 && argv[1][0] == '-')) {
        const bool asked = !std::strcmp(argv[1], "--help") || !std::strcmp(argv[1], "-h");
        (asked ? std::cout : std::cerr) << USAGE;
        return asked ? 0 : 2;
    }
    int status = 0;
    try {
        SDL_SetMainReady();
        run(argc > 1 ? argv[1] : nullptr, argc > 2 ? read_seed(argv[2]) : *pioche::seed_from_os());
    } catch (const std::exception &error) {
        std::cerr << "pioche-table: " << error.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
