// Pioche for C++17: the whole of pioche.h, header-only. MIT OR Apache-2.0.
//
//     pioche::Game game = *pioche::Game::create("tausendeins", 7);
//     for (pioche::Move move : game.legal_moves()) std::cout << *game.notation(move) << '\n';
//     if (auto applied = game.apply("play KH"); !applied) std::cerr << applied.error().what() << '\n';
//
// A method does what the C function of its name does, so pioche.h is the reference; its structs and constants serve
// here too. Whatever can fail returns a Result, and nothing throws until you take the value of one that failed.
//
// It is one file so that a host can copy it. Its sections, each under a line of `====`, are:
//
//     Errors        Error, Result
//     Arguments     Text, Language, Words
//     Values        List, Moves, View
//     Internals     namespace detail: calling C functions, and owning handles
//     Library       version, languages, levels, seed_from_os
//     Wording       phrases, and the methods of Language and Error that call the library
//     Catalogue     namespace catalogue: games, options, cards and phrases
//     Games         Game
//     Steppers      Stepper
//     Bots          Budget, Bot, tally_from_counts
//     Batches       BatchOutput, Batch
//     Playouts      playouts, rollouts, solve

#ifndef PIOCHE_HPP
#define PIOCHE_HPP

// MSVC gives the true version only in _MSVC_LANG.
#if __cplusplus < 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG < 201703L)
#error "pioche.hpp needs C++17 or later. pioche.h serves any version of C++."
#endif

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "pioche.h"

// Xlib.h defines Status as a macro, so it is set aside until the end of this file. windows.h does the same with min,
// which is why this file writes `(std::min)`.
#pragma push_macro("Status")
#undef Status

namespace pioche {

using Status = PiocheStatus;
using Move = PiocheMove;
using Seat = int32_t;
using InformationKey = std::array<uint8_t, PIOCHE_INFORMATION_KEY_BYTES>;

// ==== Errors =========================================================================================================

template <class T>
class Result;
struct Words;

// Why a call failed.
class Error : public std::exception {
public:
    explicit Error(const PiocheError &error) noexcept : error_(error) {}
    explicit Error(Status status) noexcept : error_{status, 0, -1, {}, {}} {
        std::snprintf(error_.message, sizeof error_.message, "%s", pioche_status_message(status));
    }

    const char *what() const noexcept override { return error_.message; }
    Status status() const noexcept { return error_.status; }
    std::string_view status_name() const noexcept { return pioche_status_name(error_.status); }
    std::string rule() const { return error_.rule; }
    uint32_t line() const noexcept { return error_.line; }
    int64_t offset() const noexcept { return error_.offset; }

    // One sentence for a player, in English with no `words`; and what it mentions.
    Result<std::string> text(const Words &words) const;
    Result<std::string> text() const;
    Result<PiocheRefusal> refusal() const;

private:
    PiocheError error_;
};

// A value or an Error. On a failure, value(), *, -> and range-for throw the Error. If exceptions are turned off, they
// print its message and abort, so test ok() first.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(const Error &error) : state_(std::in_place_index<1>, error) {}

    bool ok() const noexcept { return state_.index() == 0; }
    explicit operator bool() const noexcept {
        static_assert(!std::is_same_v<T, bool>, "say *result for the answer, or result.ok() for whether there is one");
        return ok();
    }
    Status status() const noexcept { return ok() ? PIOCHE_OK : std::get_if<1>(&state_)->status(); }
    Error error() const noexcept { return ok() ? Error(PIOCHE_OK) : *std::get_if<1>(&state_); }

    // A temporary Result returns its value by move: a reference would dangle in `for (auto x : *game.history())`.
    T value() && { return std::move(value()); }
    T &value() & { return const_cast<T &>(std::as_const(*this).value()); }
    const T &value() const & {
        if (const T *value = std::get_if<0>(&state_)) return *value;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        throw error();
#else
        std::fprintf(stderr, "pioche: the value of a failed call was used: %s\n", error().what());
        std::abort();
#endif
    }
    T value_or(T other) const & { return ok() ? value() : std::move(other); }
    T value_or(T other) && { return ok() ? std::move(value()) : std::move(other); }

    T operator*() && { return std::move(value()); }
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }
    template <class U = T>
    typename U::const_iterator begin() const { return value().begin(); }
    template <class U = T>
    typename U::const_iterator end() const { return value().end(); }

private:
    std::variant<T, Error> state_;
};

// ==== Arguments ======================================================================================================

// A parameter that takes any kind of string.
class Text {
public:
    Text(const char *text = nullptr) noexcept : borrowed_(text) {}
    Text(const std::string &text) : Text(std::string_view(text)) {}
    // C would silently cut the text at an embedded NUL. So each NUL becomes 0xFF, which is never valid in UTF-8, and
    // the call fails with PIOCHE_BAD_TEXT. A text that is too long even for a pack is not copied whole: it is cut at
    // that limit, and one 0xFF is added so that the library still refuses it.
    Text(std::string_view text) : copy_(text.substr(0, most_bytes)) {
        std::replace(copy_->begin(), copy_->end(), '\0', '\xff');
        if (text.size() > most_bytes) copy_->push_back('\xff');
    }

    const char *c_str() const noexcept { return copy_ ? copy_->c_str() : borrowed_; }

private:
    static constexpr size_t most_bytes = PIOCHE_MAX_LANGUAGE_BYTES;

    const char *borrowed_ = nullptr;
    std::optional<std::string> copy_;
};

// A language pack: a plain value that goes wherever the code of a language does, as in Words{polish, {"Ola", "Jan"}}.
class Language {
public:
    // `phrases` is JSON, as pioche::phrases gives it.
    static Result<Language> create(Text code, std::string_view phrases, Text fallback = {});

    const std::string &code() const noexcept { return code_; }
    operator const std::string &() const noexcept { return pack_; }
    operator Text() const { return pack_; }

private:
    Language(std::string code, std::string pack) : code_(std::move(code)), pack_(std::move(pack)) {}

    std::string code_, pack_;
};

// The language to speak, and the names of the seats: {"de", {"Anna", "Ben"}}. Either may be empty.
struct Words {
    std::string language{};
    std::vector<std::string> names{};
};

// ==== Values =========================================================================================================

// Up to N items, stored in place with no allocation.
template <class T, size_t N>
class List {
public:
    using value_type = T;
    using const_iterator = const T *;

    List(const T *items, size_t count) noexcept : count_((std::min)(count, N)) { std::copy_n(items, count_, items_); }

    const T *begin() const noexcept { return items_; }
    const T *end() const noexcept { return items_ + count_; }
    size_t size() const noexcept { return count_; }
    bool empty() const noexcept { return count_ == 0; }
    const T &operator[](size_t index) const noexcept { return items_[index]; }

private:
    size_t count_;
    T items_[N];
};

using Moves = List<Move, PIOCHE_MAX_MOVES>;

// A PiocheView, with methods that return the filled part of each array.
struct View : PiocheView {
    List<PiocheZone, PIOCHE_MAX_ZONES> zones() const noexcept { return {PiocheView::zones, zone_count}; }
    List<PiocheFact, PIOCHE_MAX_FACTS> facts() const noexcept { return {PiocheView::facts, fact_count}; }
    List<PiocheMeld, PIOCHE_MAX_MELDS> melds() const noexcept { return {PiocheView::melds, meld_count}; }
    List<int32_t, PIOCHE_MAX_CARDS> cards(const PiocheZone &zone) const noexcept {
        return {PiocheView::cards + zone.first, zone.count};
    }
};

// ==== Internals ======================================================================================================

namespace detail {

// Calls function(arguments..., &error), and turns its status into a Result.
template <class Function, class... Arguments>
Result<> call(Function function, Arguments... arguments) {
    PiocheError error;
    if (function(arguments..., &error) != PIOCHE_OK) return Error(error);
    return std::monostate();
}

// Each `get` takes a C function and its inputs, adds the output parameters, and returns what was written to them.

// For one output, of type `Output`, which is then converted to `T`.
template <class T, class Output = T, class... Call>
Result<T> get(Call... arguments) {
    Output output{};
    if (auto done = call(arguments..., &output); !done) return done.error();
    return T(output);
}

// For a struct that starts with its size.
template <class T, class... Call>
Result<T> get_sized(Call... arguments) {
    T output{};
    output.size = sizeof output;
    if (auto done = call(arguments..., &output); !done) return done.error();
    return output;
}

// For a buffer. It starts with room for `guess` items, and calls again if the function asks for more.
template <class Items, class... Call>
Result<Items> get_all(size_t guess, Call... arguments) {
    Items items(guess, typename Items::value_type{});
    size_t count = 0;
    auto done = call(arguments..., items.data(), items.size(), &count);
    if (done.status() == PIOCHE_BUFFER_TOO_SMALL) {
        items.resize(count);
        done = call(arguments..., items.data(), items.size(), &count);
    }
    if (!done) return done.error();
    items.resize(count);
    return items;
}

// For a text, whose final NUL is dropped.
template <class... Call>
Result<std::string> get_text(Call... arguments) {
    auto text = get_all<std::string>(256, arguments...);
    if (text) text->pop_back();
    return text;
}

// Calls function(language, names), with `words` as C takes them.
template <class Function>
auto with_words(const Words &words, Function function) {
    std::array<Text, PIOCHE_MAX_SEATS> texts;
    std::array<const char *, PIOCHE_MAX_SEATS> names{};
    for (size_t seat = 0; seat < (std::min)(names.size(), words.names.size()); seat++) {
        texts[seat] = words.names[seat];
        names[seat] = texts[seat].c_str();
    }
    const Text language = words.language.empty() ? Text() : Text(words.language);
    return function(language.c_str(), names.data());
}

// For a text from a function that also takes a language and the names of the seats.
template <class... Call>
Result<std::string> get_words(const Words &words, Call... arguments) {
    return with_words(words, [&](auto... spoken) { return get_text(arguments..., spoken...); });
}

// The values of item(0) to item(count - 1), or the first error among them.
template <class T, class Item>
Result<std::vector<T>> get_each(uint32_t count, Item item) {
    std::vector<T> items;
    for (uint32_t index = 0; index < count; index++) {
        Result<T> next = item(index);
        if (!next) return next.error();
        items.push_back(*next);
    }
    return items;
}

// The strings name(0), name(1) and so on, up to the first NULL.
template <class Function>
std::vector<std::string_view> get_names(Function name) {
    std::vector<std::string_view> names;
    for (uint32_t index = 0; name(index); index++) names.emplace_back(name(index));
    return names;
}

struct Free {
    void operator()(PiocheGame *game) const noexcept { pioche_game_free(game); }
    void operator()(PiocheBot *bot) const noexcept { pioche_bot_free(bot); }
    void operator()(PiocheBatch *batch) const noexcept { pioche_batch_free(batch); }
};

// Owns a C handle. It can be moved but not copied, and when it is empty its calls get PIOCHE_NULL_POINTER.
template <class T>
class Handle {
public:
    Handle() = default;
    explicit Handle(T *handle) noexcept : handle_(handle) {}

    T *get() noexcept { return handle_.get(); }
    const T *get() const noexcept { return handle_.get(); }
    [[nodiscard]] T *release() noexcept { return handle_.release(); }

private:
    std::unique_ptr<T, Free> handle_;
};

}  // namespace detail

// ==== Library ========================================================================================================

inline uint32_t version() noexcept { return pioche_version(); }
inline std::vector<std::string_view> languages() { return detail::get_names(pioche_language_code); }
inline std::vector<std::string_view> levels() { return detail::get_names(pioche_level_name); }
inline Result<uint64_t> seed_from_os() { return detail::get<uint64_t>(pioche_seed_from_os); }

// ==== Wording ========================================================================================================

inline Result<std::string> phrases(Text language = {}) {
    return detail::get_text(pioche_language_phrases, language.c_str());
}

inline Result<Language> Language::create(Text code, std::string_view phrases, Text fallback) {
    const char *json = phrases.empty() ? "" : phrases.data();
    auto pack = detail::get_text(pioche_language_pack, code.c_str(), json, phrases.size(), fallback.c_str());
    if (!pack) return pack.error();
    return Language(code.c_str(), *std::move(pack));
}

inline Result<std::string> Error::text(const Words &words) const {
    return detail::with_words(words, [this](auto... spoken) {
        return detail::get_text(pioche_error_text, &error_, spoken..., uint32_t{PIOCHE_MAX_SEATS});
    });
}
inline Result<std::string> Error::text() const { return text({}); }
inline Result<PiocheRefusal> Error::refusal() const {
    return detail::get_sized<PiocheRefusal>(pioche_error_refusal, &error_);
}

// ==== Catalogue ======================================================================================================

namespace catalogue {

inline Result<PiocheCatalogueGame> game(uint32_t index, Text language = {}) {
    return detail::get_sized<PiocheCatalogueGame>(pioche_catalogue_game, index, language.c_str());
}
inline Result<std::vector<PiocheCatalogueGame>> games(Text language = {}) {
    return detail::get_each<PiocheCatalogueGame>(pioche_catalogue_count(), [&](uint32_t index) {
        return game(index, language);
    });
}
inline Result<std::vector<PiocheCatalogueOption>> options(uint32_t game_index, Text language = {}) {
    const auto info = game(game_index);
    if (!info) return info.error();
    return detail::get_each<PiocheCatalogueOption>(info->option_count, [&](uint32_t option) {
        return detail::get_sized<PiocheCatalogueOption>(pioche_catalogue_option, game_index, option, language.c_str());
    });
}
inline Result<std::vector<PiocheCatalogueCard>> cards(uint32_t game_index, Text language = {}) {
    const auto info = game(game_index);
    if (!info) return info.error();
    return detail::get_each<PiocheCatalogueCard>(info->card_count, [&](uint32_t card) {
        return detail::get_sized<PiocheCatalogueCard>(pioche_catalogue_card, game_index, card, language.c_str());
    });
}
inline Result<std::string> phrase(uint32_t game_index, Text key, Text language = {}) {
    return detail::get_text(pioche_catalogue_phrase, game_index, key.c_str(), language.c_str());
}
inline Result<std::string> json(Text language = {}) {
    return detail::get_text(pioche_catalogue_json, language.c_str());
}

}  // namespace catalogue

// ==== Games ==========================================================================================================

// A game in progress, with its history.
class Game : public detail::Handle<PiocheGame> {
public:
    using Handle::Handle;

    // ---- Making a game ----------------------------------------------------------------------------------------------
    static Result<Game> create(Text spec, uint64_t seed) { return make(pioche_game_new, spec.c_str(), seed); }
    static Result<Game> create_with_host_chance(Text spec) {
        return make(pioche_game_new_with_host_chance, spec.c_str());
    }
    static Result<Game> from_position(std::string_view json, uint64_t seed) {
        return make(pioche_game_from_position, start(json), json.size(), seed);
    }
    static Result<Game> from_position_with_host_chance(std::string_view json) {
        return make(pioche_game_from_position_with_host_chance, start(json), json.size());
    }
    static Result<Game> from_record(std::string_view record) {
        return make(pioche_game_from_record, start(record), record.size());
    }
    static Result<Game> load(const void *bytes, size_t length) { return make(pioche_game_load, bytes, length); }
    static Result<Game> load(const std::vector<uint8_t> &bytes) { return load(start(bytes), bytes.size()); }
    Result<Game> copy() const { return make(pioche_game_copy, get()); }
    // The game as it stood before the move with this index in its history, such as a mistake's.
    Result<Game> before_move(size_t index) const { return make(pioche_game_before_move, get(), index); }
    Result<Game> resample(Seat seat, uint64_t seed) const { return make(pioche_game_resample, get(), seat, seed); }

    // ---- Playing ----------------------------------------------------------------------------------------------------
    Result<std::string> spec() const { return detail::get_text(pioche_game_spec, get()); }
    Result<PiocheGameInfo> info() const { return detail::get_sized<PiocheGameInfo>(pioche_game_info, get()); }
    Result<PiocheResult> result() const { return detail::get_sized<PiocheResult>(pioche_game_result, get()); }
    Result<std::string> position() const { return detail::get_text(pioche_game_position, get()); }
    Result<Seat> turn() const {
        Seat seat = PIOCHE_NO_SEAT;
        if (const Status status = pioche_game_turn(get(), &seat)) return Error(status);
        return seat;
    }
    Result<Moves> legal_moves() const {
        Move moves[PIOCHE_MAX_MOVES];
        size_t count = 0;
        if (const Status status = pioche_game_legal_moves(get(), moves, PIOCHE_MAX_MOVES, &count)) return Error(status);
        return Moves(moves, count);
    }
    Result<> apply(Move move) { return detail::call(pioche_game_apply, get(), move); }
    // Takes notation. It is a template so that apply(0) still means move 0, and not a null string.
    template <class String, class = std::enable_if_t<!std::is_convertible_v<String, Move>>>
    Result<> apply(const String &notation) {
        const auto move = find_move(notation);
        return move ? apply(*move) : move.error();
    }
    Result<> apply_as(Seat seat, Move move) { return detail::call(pioche_game_apply_as, get(), seat, move); }
    // Takes notation. A seat that is out of turn gets the same answer whatever the text.
    template <class String, class = std::enable_if_t<!std::is_convertible_v<String, Move>>>
    Result<> apply_as(Seat seat, const String &notation) {
        const auto move = parse_move(notation);
        if (move) return apply_as(seat, *move);
        const auto in_turn = check_turn(seat);
        return in_turn ? move.error() : in_turn.error();
    }
    Result<> arrange(Seat seat, const std::vector<uint32_t> &order) {
        return detail::call(pioche_game_arrange, get(), seat, order.data(), order.size());
    }
    Result<> resign(Seat seat) { return detail::call(pioche_game_resign, get(), seat); }
    Result<> abandon() { return detail::call(pioche_game_abandon, get()); }

    // ---- Moves ------------------------------------------------------------------------------------------------------
    Result<std::string> notation(Move move) const { return detail::get_text(pioche_game_notation, get(), move); }
    Result<Move> parse_move(Text notation) const {
        return detail::get<Move>(pioche_game_parse_move, get(), notation.c_str());
    }
    Result<PiocheAction> action(Seat seat, Move move) const {
        return detail::get<PiocheAction>(pioche_game_action, get(), seat, move);
    }
    // `at` is an index of the history, such as a mistake's, for the game as it stood before that move.
    Result<PiocheReason> reason(Move move, int32_t at = PIOCHE_NONE) const {
        return detail::get_sized<PiocheReason>(pioche_game_reason, get(), move, at);
    }
    Result<> check_turn(Seat seat) const { return detail::call(pioche_game_check_turn, get(), seat); }
    Result<> check_move(Move move, Text language = {}) const {
        return detail::call(pioche_game_check_move, get(), move, language.c_str());
    }
    Result<Move> find_move(Text notation, Text language = {}) const {
        return detail::get<Move>(pioche_game_find_move, get(), notation.c_str(), language.c_str());
    }
    Result<Move> read_move(Text notation, const Words &words = {}) const {
        return detail::with_words(words, [&](auto... spoken) {
            return detail::get<Move>(pioche_game_read_move, get(), notation.c_str(), spoken...);
        });
    }
    Result<int32_t> parse_card(Text name, Text language = {}) const {
        return detail::get<int32_t>(pioche_game_parse_card, get(), name.c_str(), language.c_str());
    }
    Result<Move> aim(int32_t card, PiocheSpot from, PiocheSpot to, Text language = {}) const {
        return detail::get<Move>(
            pioche_game_aim, get(), card, from.zone, from.index, to.zone, to.index, language.c_str());
    }

    // ---- Views and events -------------------------------------------------------------------------------------------
    Result<View> view(Seat viewer) const { return detail::get_sized<View>(pioche_game_view, get(), viewer); }
    Result<size_t> event_count(Seat viewer) const {
        return detail::get<size_t>(pioche_game_event_count, get(), viewer);
    }
    Result<std::vector<PiocheEvent>> events(Seat viewer, size_t cursor = 0) const {
        return detail::get_all<std::vector<PiocheEvent>>(0, pioche_game_events, get(), viewer, cursor);
    }
    Result<std::vector<PiocheDeal>> score_sheet() const {
        return detail::get_all<std::vector<PiocheDeal>>(16, pioche_game_score_sheet, get());
    }
    Result<std::vector<float>> observation(Seat seat) const {
        return for_each_number<float>(pioche_game_observation, seat);
    }
    Result<std::vector<uint8_t>> compact_observation(Seat seat) const {
        return for_each_number<uint8_t>(pioche_game_compact_observation, seat);
    }
    Result<std::vector<uint8_t>> observation_scales() const {
        return for_each_number<uint8_t>(pioche_game_observation_scales);
    }
    Result<InformationKey> information_key(Seat seat) const {
        InformationKey key{};
        const auto done = detail::call(pioche_game_information_key, get(), seat, key.data(), key.size());
        return done ? Result<InformationKey>(key) : done.error();
    }
    Result<std::vector<PiochePart>> observation_parts() const {
        const auto sizes = info();
        if (!sizes) return sizes.error();
        return detail::get_each<PiochePart>(sizes->observation_parts, [this](uint32_t index) {
            return detail::get<PiochePart>(pioche_game_observation_part, get(), index);
        });
    }

    // ---- Words and JSON ---------------------------------------------------------------------------------------------
    Result<std::string> seat_text(Seat seat, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_seat_text, get(), seat);
    }
    Result<std::string> zone_text(int32_t zone, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_zone_text, get(), zone);
    }
    Result<std::string> move_text(Seat seat, Move move, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_move_text, get(), seat, move);
    }
    Result<std::string> reason_text(Move move, const Words &words = {}, int32_t at = PIOCHE_NONE) const {
        return detail::get_words(words, pioche_game_reason_text, get(), move, at);
    }
    Result<std::string> event_text(Seat viewer, size_t number, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_event_text, get(), viewer, number);
    }
    Result<std::string> fact_text(Seat viewer, uint32_t index, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_fact_text, get(), viewer, index);
    }
    Result<std::string> status_text(Seat viewer, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_status_text, get(), viewer);
    }
    Result<std::string> view_text(Seat viewer, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_view_text, get(), viewer);
    }
    Result<std::string> how_to_play(Text language = {}) const {
        return detail::get_text(pioche_game_how_to_play, get(), language.c_str());
    }
    // These two include labels and sentences only if `words` names a language.
    Result<std::string> view_json(Seat viewer, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_view_json, get(), viewer);
    }
    Result<std::string> events_json(Seat viewer, size_t cursor = 0, const Words &words = {}) const {
        return detail::get_words(words, pioche_game_events_json, get(), viewer, cursor);
    }

    // ---- Undo, saves and records ------------------------------------------------------------------------------------
    Result<> undo() { return detail::call(pioche_game_undo, get()); }
    Result<> redo() { return detail::call(pioche_game_redo, get()); }
    Result<bool> can_undo() const { return detail::get<bool, uint32_t>(pioche_game_can_undo, get()); }
    Result<bool> can_redo() const { return detail::get<bool, uint32_t>(pioche_game_can_redo, get()); }
    Result<uint32_t> revealed() const { return detail::get<uint32_t>(pioche_game_revealed, get()); }
    Result<std::vector<Move>> history() const {
        return detail::get_all<std::vector<Move>>(0, pioche_game_history, get());
    }
    Result<std::vector<uint8_t>> save() const {
        return detail::get_all<std::vector<uint8_t>>(1024, pioche_game_save, get());
    }
    Result<std::string> record() const { return detail::get_text(pioche_game_record, get()); }

    // ---- Chance from the host ---------------------------------------------------------------------------------------
    Result<PiocheChance> chance_request() const {
        return detail::get_sized<PiocheChance>(pioche_game_chance_request, get());
    }
    Result<> supply_chance(uint32_t outcome) { return detail::call(pioche_game_supply_chance, get(), outcome); }
    Result<> retract_chance() { return detail::call(pioche_game_retract_chance, get()); }

    // ---- Across devices ---------------------------------------------------------------------------------------------
    Result<std::string> revision(Seat viewer) const { return detail::get_text(pioche_game_revision, get(), viewer); }
    Result<> check_revision(Seat seat, Text revision) const {
        return detail::call(pioche_game_check_revision, get(), seat, revision.c_str());
    }
    Result<> apply_as(Seat seat, Move move, Text revision) {
        return detail::call(pioche_game_apply_at_revision, get(), seat, move, revision.c_str());
    }
    // Takes notation. A stale move gets PIOCHE_STALE whatever the text.
    template <class String, class = std::enable_if_t<!std::is_convertible_v<String, Move>>>
    Result<> apply_as(Seat seat, const String &notation, Text revision) {
        if (const auto move = parse_move(notation)) return apply_as(seat, *move, revision);
        const auto fresh = check_revision(seat, revision);
        return fresh ? apply_as(seat, notation) : fresh;
    }
    Result<std::vector<uint8_t>> update_for(Seat viewer, Text since = {}) const {
        return detail::get_all<std::vector<uint8_t>>(256, pioche_game_update_for, get(), viewer, since.c_str());
    }
    static Result<Game> follow(const void *update, size_t length) { return make(pioche_game_follow, update, length); }
    static Result<Game> follow(const std::vector<uint8_t> &update) { return follow(start(update), update.size()); }
    // Gives how many of the follower's earlier events still stand.
    Result<size_t> receive(const void *update, size_t length) {
        return detail::get<size_t>(pioche_game_receive, get(), update, length);
    }
    Result<size_t> receive(const std::vector<uint8_t> &update) { return receive(start(update), update.size()); }
    Result<Seat> viewer() const { return detail::get<Seat>(pioche_game_viewer, get()); }

private:
    // The data() of an empty container may be NULL. This never is, so the error is about empty input, not a pointer.
    template <class Bytes>
    static const void *start(const Bytes &bytes) noexcept {
        return bytes.empty() ? static_cast<const void *>("") : bytes.data();
    }

    template <class... Call>
    static Result<Game> make(Call... arguments) {
        return detail::get<Game, PiocheGame *>(arguments...);
    }
    // For a function that writes one item for each number of an observation.
    template <class T, class Function, class... Arguments>
    Result<std::vector<T>> for_each_number(Function function, Arguments... arguments) const {
        const auto sizes = info();
        if (!sizes) return sizes.error();
        std::vector<T> numbers(sizes->observation_size);
        const auto done = detail::call(function, get(), arguments..., numbers.data(), numbers.size());
        if (!done) return done.error();
        return numbers;
    }
};

// ==== Steppers =======================================================================================================

// For bindings to interpreted languages, where each native call is costly. One call applies a move and lists the next
// legal moves, each as a value that the host chose, such as the address of its own object for that move.
class Stepper {
public:
    // `values` has an entry for each move number. The game must outlive the stepper.
    Stepper(Game &game, std::vector<size_t> values) : values_(std::move(values)) {
        stepper_.size = sizeof stepper_;
        stepper_.game = game.get();
        stepper_.seat = PIOCHE_NO_SEAT;
    }

    Result<> apply(Move move) {
        stepper_.values = values_.data();
        stepper_.value_count = static_cast<uint32_t>(values_.size());
        if (const Status status = pioche_stepper_apply(&stepper_, move)) return Error(status);
        return std::monostate();
    }
    // The seat to move and its legal moves, as the last apply() left them.
    Seat seat() const noexcept { return stepper_.seat; }
    List<size_t, PIOCHE_MAX_MOVES> moves() const noexcept { return {stepper_.moves, stepper_.count}; }

private:
    std::vector<size_t> values_;
    PiocheStepper stepper_{};
};

// ==== Bots ===========================================================================================================

// How long a bot may think about a move. It stops at whichever limit comes first; 0 means no limit of that kind.
struct Budget {
    uint64_t iterations = 0;
    uint32_t time_ms = 0;
};

constexpr Budget iterations(uint64_t count) noexcept { return {count, 0}; }
constexpr Budget milliseconds(uint32_t count) noexcept { return {0, count}; }

// An opponent, which also gives hints and reviews.
class Bot : public detail::Handle<PiocheBot> {
public:
    using Handle::Handle;

    static Result<Bot> create(Text level, uint64_t seed, Budget budget) {
        return detail::get<Bot, PiocheBot *>(pioche_bot_new, level.c_str(), seed, budget.iterations, budget.time_ms);
    }

    Result<uint64_t> decisions() const { return detail::get<uint64_t>(pioche_bot_decisions, get()); }
    Result<> set_decisions(uint64_t count) { return detail::call(pioche_bot_set_decisions, get(), count); }

    Result<Move> choose(const Game &game) { return detail::get<Move>(pioche_bot_choose, get(), game.get()); }
    Result<> start(const Game &game) { return detail::call(pioche_bot_start, get(), game.get()); }
    Result<> start_review(const Game &game, Seat seat) {
        return detail::call(pioche_bot_start_review, get(), game.get(), seat);
    }
    // Thinks for up to `slice` iterations. The value is true once the bot has finished.
    Result<bool> think(uint64_t slice) { return detail::get<bool, uint32_t>(pioche_bot_think, get(), slice); }
    Result<Move> best() const { return detail::get<Move>(pioche_bot_best, get()); }
    Result<std::vector<PiocheHint>> hints() const {
        return detail::get_all<std::vector<PiocheHint>>(PIOCHE_MAX_MOVES, pioche_bot_hints, get());
    }
    Result<std::vector<PiocheMistake>> mistakes() const {
        return detail::get_all<std::vector<PiocheMistake>>(0, pioche_bot_mistakes, get());
    }
    Result<PiocheTally> arena(
        const Bot &opponent, Text spec, uint64_t first, uint64_t deals, uint64_t seed, uint32_t threads = 1) const {
        return detail::get_sized<PiocheTally>(
            pioche_bot_arena, get(), opponent.get(), spec.c_str(), first, deals, seed, threads);
    }
};

inline Result<PiocheTally> tally_from_counts(uint64_t wins, uint64_t draws, uint64_t losses, uint32_t sides) {
    return detail::get_sized<PiocheTally>(pioche_tally_from_counts, wins, draws, losses, sides);
}

// ==== Batches ========================================================================================================

// Owns the memory that a PiocheBatchBuffers points to. A batch skips any vector that is left empty.
struct BatchOutput {
    std::vector<uint8_t> masks{};
    std::vector<float> observations{};
    std::vector<Seat> seats{};
    std::vector<float> rewards{};
    std::vector<uint8_t> done{};
    // These are filled once you have sized them.
    std::vector<int32_t> scores{};
    std::vector<float> last_observations{};
    std::vector<uint8_t> compact_observations{};
    std::vector<uint8_t> compact_last_observations{};

    BatchOutput() = default;
    // Sizes the first five vectors for a batch of `games` games. `info` comes from any game with the batch's spec.
    BatchOutput(const PiocheGameInfo &info, size_t games)
        : masks(games * info.move_count), observations(games * info.observation_size), seats(games),
          rewards(games * info.players), done(games) {}

    PiocheBatchBuffers buffers() noexcept {
        return {sizeof(PiocheBatchBuffers), masks.data(), masks.size(), observations.data(), observations.size(),
            seats.data(), seats.size(), rewards.data(), rewards.size(), done.data(), done.size(), scores.data(),
            scores.size(), last_observations.data(), last_observations.size(), compact_observations.data(),
            compact_observations.size(), compact_last_observations.data(), compact_last_observations.size()};
    }
};

// Many games of one spec, stepped together.
class Batch : public detail::Handle<PiocheBatch> {
public:
    using Handle::Handle;

    static Result<PiocheBatchSettings> default_settings() {
        return detail::get_sized<PiocheBatchSettings>(pioche_batch_default_settings);
    }
    static Result<Batch> create(Text spec, const PiocheBatchSettings &settings) {
        return detail::get<Batch, PiocheBatch *>(pioche_batch_new, spec.c_str(), &settings);
    }
    static Result<Batch> from_games(const std::vector<Game> &games, const PiocheBatchSettings &settings) {
        std::vector<const PiocheGame *> pointers;
        pointers.reserve(games.size());
        for (const Game &game : games) pointers.push_back(game.get());
        return detail::get<Batch, PiocheBatch *>(pioche_batch_from_games, pointers.data(), pointers.size(), &settings);
    }
    static Result<Batch> from_resamples(const Game &game, Seat seat, const PiocheBatchSettings &settings) {
        return detail::get<Batch, PiocheBatch *>(pioche_batch_from_resamples, game.get(), seat, &settings);
    }
    static Result<Batch> load(const std::vector<uint8_t> &bytes) {
        const void *start = bytes.empty() ? "" : static_cast<const void *>(bytes.data());
        return detail::get<Batch, PiocheBatch *>(pioche_batch_load, start, bytes.size());
    }

    // `buffers` is BatchOutput::buffers(), or points into memory of your own, such as a tensor's.
    Result<> observe(const PiocheBatchBuffers &buffers) const {
        return detail::call(pioche_batch_observe, get(), &buffers);
    }
    Result<> observe_seats(const std::vector<Seat> &seats, const PiocheBatchBuffers &buffers) const {
        return detail::call(pioche_batch_observe_seats, get(), seats.data(), seats.size(), &buffers);
    }
    Result<> step(const std::vector<Move> &moves, bool restart, const PiocheBatchBuffers &buffers) {
        return detail::call(pioche_batch_step, get(), moves.data(), moves.size(), restart ? 1u : 0u, &buffers);
    }
    // Fills `moves`, which must already have one entry for each game.
    Result<> random_moves(std::vector<Move> &moves) {
        return detail::call(pioche_batch_random_moves, get(), moves.data(), moves.size());
    }
    Result<uint64_t> seed(size_t index) const { return detail::get<uint64_t>(pioche_batch_seed, get(), index); }
    Result<size_t> length() const { return detail::get<size_t>(pioche_batch_length, get()); }

    Result<Game> game(size_t index) const { return detail::get<Game, PiocheGame *>(pioche_batch_game, get(), index); }
    Result<> reset(const std::vector<size_t> &indexes) {
        return detail::call(pioche_batch_reset, get(), indexes.data(), indexes.size());
    }
    Result<> copy_games(const std::vector<size_t> &sources, const std::vector<size_t> &targets) {
        return detail::call(
            pioche_batch_copy_games, get(), sources.data(), sources.size(), targets.data(), targets.size());
    }
    Result<std::vector<uint8_t>> save() const {
        return detail::get_all<std::vector<uint8_t>>(0, pioche_batch_save, get());
    }
};

// ==== Playouts =======================================================================================================

inline Result<PiochePlayouts> playouts(Text spec, uint64_t first, uint64_t games, uint64_t seed, uint32_t threads = 1) {
    return detail::get_sized<PiochePlayouts>(pioche_playouts_run, spec.c_str(), first, games, seed, threads);
}

inline Result<PiochePlayouts> playouts(
    const Game &game, uint64_t first, uint64_t games, uint64_t seed, uint32_t threads = 1) {
    return detail::get_sized<PiochePlayouts>(pioche_game_playouts, game.get(), first, games, seed, threads);
}

inline Result<std::vector<PiocheRollouts>> rollouts(
    const Game &game, Text level, uint64_t first, uint64_t games, uint64_t seed, uint32_t threads = 1) {
    return detail::get_all<std::vector<PiocheRollouts>>(
        PIOCHE_MAX_MOVES, pioche_game_rollouts, game.get(), level.c_str(), first, games, seed, threads);
}

inline Result<std::vector<PiocheMargin>> solve(const Game &game) {
    return detail::get_all<std::vector<PiocheMargin>>(PIOCHE_MAX_MOVES, pioche_game_solve, game.get());
}

}  // namespace pioche

#pragma pop_macro("Status")

#endif  // PIOCHE_HPP
