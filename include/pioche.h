// Pioche: a card game engine. MIT OR Apache-2.0. Made by `make abi` from src/ffi; do not edit.
//
//     PiocheGame *game;
//     PiocheError error;
//     if (pioche_game_new("tausendeins", 7, &game, &error) != PIOCHE_OK) return puts(error.message);
//     PiocheMove moves[PIOCHE_MAX_MOVES];
//     size_t count;
//     while (pioche_game_legal_moves(game, moves, PIOCHE_MAX_MOVES, &count) == PIOCHE_OK && count > 0)
//         pioche_game_apply(game, moves[0], NULL);
//     pioche_game_free(game);
//
// These hold for every call, and are not repeated beside each:
//
// Failure   A call that fails changes nothing and writes no output, but for `error` and the `count` of a short buffer.
//           `error` may be NULL, and so may `language` (English) and `names`. Any other NULL gets PIOCHE_NULL_POINTER,
//           and a seat or viewer that the game lacks gets PIOCHE_BAD_SEAT.
// Memory    The caller owns every buffer and struct, and no pointer is kept past the call. Each kind of handle has one
//           _free. Nothing needs the C `free`.
// Buffers   A buffer is a pointer, a `capacity` and a `count`. With too little room the call fails with
//           PIOCHE_BUFFER_TOO_SMALL and sets `count` to what it needs, so NULL with 0 asks for the size.
// Text      Text is UTF-8 and ends with a NUL, which `count` includes. Text that comes in this way has at most
//           PIOCHE_MAX_TEXT_BYTES. A `language` is "en", "de" or "fr", or a pack from pioche_language_pack.
// Structs   Where a struct starts with `size`, set that before the call: `PiocheView view = {.size = sizeof view};`.
//           It lets a later library, whose struct has grown, serve this header. Otherwise: PIOCHE_BAD_STRUCT_SIZE.
//           A struct grows only at its end, and 0 is the default of each field that is added. `size` is never changed.
// Threads   There is no global state. Different handles work from different threads, and calls that take a handle as
//           `const` may run together. Any other call needs that handle to itself.
// Bugs      Nothing unwinds into the host. A bug of ours comes back as PIOCHE_PANIC; that handle then answers
//           PIOCHE_BROKEN and can only be freed, and all others carry on.

#ifndef PIOCHE_H
#define PIOCHE_H

#include <stddef.h>
#include <stdint.h>

// On Windows, define PIOCHE_SHARED when linking to pioche.dll.
#ifndef PIOCHE_API
#if defined(_WIN32) || defined(__CYGWIN__)
#ifdef PIOCHE_SHARED
#define PIOCHE_API __declspec(dllimport)
#else
#define PIOCHE_API
#endif
#elif defined(__GNUC__)
#define PIOCHE_API __attribute__((visibility("default")))
#else
#define PIOCHE_API
#endif
#endif

// For Swift and clang's warnings, a pointer is not to be NULL unless it is marked. Other compilers see no marks. To
// pass NULL on purpose, as a test does, define PIOCHE_NO_NULLABILITY.
#if defined(__clang__) && !defined(PIOCHE_NO_NULLABILITY)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-extension"
#pragma clang assume_nonnull begin
#define PIOCHE_NULLABLE _Nullable
#define PIOCHE_NONNULL _Nonnull
#else
#define PIOCHE_NULLABLE
#define PIOCHE_NONNULL
#endif

// The version of this header: 10000 * major + 100 * minor + patch.
#define PIOCHE_VERSION 100

// The most seats that a game has, now or later.
#define PIOCHE_MAX_SEATS 8

// The most legal moves that a game offers at once, now or later.
#define PIOCHE_MAX_MOVES 256

// In place of a seat: there is none, as when the game is over.
#define PIOCHE_NO_SEAT (-1)

// In place of the seat to move: the game waits for the host to supply chance.
#define PIOCHE_CHANCE_SEAT (-2)

// A viewer that sees only what lies open. The other viewers are the seats, from 0, and the referee.
#define PIOCHE_SPECTATOR (-3)

// A viewer that sees everything.
#define PIOCHE_REFEREE (-4)

// In place of a card, zone, index or suit: there is none.
#define PIOCHE_NONE (-1)

// In place of a card or move: there is one, but this viewer may not see it.
#define PIOCHE_HIDDEN (-2)

// The suits.
#define PIOCHE_SUIT_CLUBS 0
#define PIOCHE_SUIT_SPADES 1
#define PIOCHE_SUIT_HEARTS 2
#define PIOCHE_SUIT_DIAMONDS 3

// The most bytes of a text that ends with a NUL, not counting that. More of any input gets PIOCHE_TOO_LARGE, so a
// host need not copy or read in what would be refused.
#define PIOCHE_MAX_TEXT_BYTES 4096

// The most bytes of a position, of a save, of a record and of an update.
#define PIOCHE_MAX_POSITION_BYTES 1048576
#define PIOCHE_MAX_SAVE_BYTES 8388608
#define PIOCHE_MAX_RECORD_BYTES 67108864
#define PIOCHE_MAX_UPDATE_BYTES 8388608

// The most bytes of the JSON that pioche_language_pack reads, and of the text that it makes.
#define PIOCHE_MAX_PHRASES_BYTES 262144
#define PIOCHE_MAX_LANGUAGE_BYTES 524288

// An option that is a whole number from `min` to `max`.
#define PIOCHE_OPTION_NUMBER 0

// An option that is off or on: choice 0 is "false" and choice 1 is "true".
#define PIOCHE_OPTION_FLAG 1

// An option that is one of the choices from `min` to `max`.
#define PIOCHE_OPTION_CHOICE 2

// The most choices that an option has.
#define PIOCHE_MAX_CHOICES 8

// The colours that cards are printed in.
#define PIOCHE_COLOUR_BLACK 0
#define PIOCHE_COLOUR_RED 1
#define PIOCHE_COLOUR_BLUE 2

// The most zones, card places, facts and melds that a view has, now or later.
#define PIOCHE_MAX_ZONES 32
#define PIOCHE_MAX_CARDS 256
#define PIOCHE_MAX_FACTS 256
#define PIOCHE_MAX_MELDS 8

// What a zone is for. A later game may add a kind; draw it by its layout.
#define PIOCHE_ZONE_HAND 0
#define PIOCHE_ZONE_STOCK 1
#define PIOCHE_ZONE_DISCARD 2
#define PIOCHE_ZONE_TRICK 3
#define PIOCHE_ZONE_WON 4
#define PIOCHE_ZONE_ROW 5
#define PIOCHE_ZONE_MARKET 6
#define PIOCHE_ZONE_BOX 7
#define PIOCHE_ZONE_TAKEN 8

// A zone's cards are stacked, top first.
#define PIOCHE_LAYOUT_PILE 0

// They are spread like a hand.
#define PIOCHE_LAYOUT_FAN 1

// They lie side by side, growing from the left.
#define PIOCHE_LAYOUT_RUN 2

// They lie on fixed places, any of which may be empty.
#define PIOCHE_LAYOUT_SLOTS 3

// The zone holds at least `number` of the card.
#define PIOCHE_FACT_AT_LEAST 0

// The zone holds at most `number` of the card.
#define PIOCHE_FACT_AT_MOST 1

// The card lies at index `number` of the zone.
#define PIOCHE_FACT_AT 2

// The length of an information key.
#define PIOCHE_INFORMATION_KEY_BYTES 16

// The table is cleared for a deal or a position: no cards, no trump, no melds. `seat` is the dealer, if any.
#define PIOCHE_EVENT_DEAL 0

// `seat` makes move `value` (PIOCHE_HIDDEN if secret), whose verb is `word`. Its events follow, up to a TURN or END.
#define PIOCHE_EVENT_MOVE 1

// `card` leaves `from`, or comes from off the table, and then enters `to`.
#define PIOCHE_EVENT_CARD 2

// `card` is shown, and stays where it is: both `from` and `to`.
#define PIOCHE_EVENT_SHOW 3

// `value` cards, all that `from` holds or from off the table, join the face-down pile `to`, which is shuffled.
#define PIOCHE_EVENT_SHUFFLE 4

// The viewer learns a fact of kind `detail` about `card` and the zone of `to`, whose number is `value`.
#define PIOCHE_EVENT_LEARN 5

// `seat` wins a trick of `value` points.
#define PIOCHE_EVENT_TRICK 6

// `seat` melds in suit `detail`, for `value` points.
#define PIOCHE_EVENT_MELD 7

// Suit `detail` becomes trump.
#define PIOCHE_EVENT_TRUMP 8

// The score of `seat` grows by `value`, to `detail`.
#define PIOCHE_EVENT_SCORE 9

// Something about `seat`, and perhaps `card`, is announced. `word` is "hour", "ghost", "no_hours", "row_finished" or
// "resigned".
#define PIOCHE_EVENT_NOTICE 10

// `seat` is to move, in the phase `word`, with `value` turns played.
#define PIOCHE_EVENT_TURN 11

// The game is over after `value` turns. `detail` has a bit for each winner, and `word` is the ending.
#define PIOCHE_EVENT_END 12

// Every chance outcome is a number below this, now or later.
#define PIOCHE_MAX_OUTCOMES 64

// The outcome is the card that comes next.
#define PIOCHE_CHANCE_CARD 0

// The outcome is the index at which a card enters a hand or, with no zone, falls among the cards of the deal.
#define PIOCHE_CHANCE_PLACE 1

// A capacity that is enough for any revision, with its NUL.
#define PIOCHE_MAX_REVISION_BYTES 64

// Games of one spec that step together, for training and search.
typedef struct PiocheBatch PiocheBatch;

// An opponent or a coach, for any game.
typedef struct PiocheBot PiocheBot;

// A game in progress, with its history.
typedef struct PiocheGame PiocheGame;

// What a call that can fail returns: PIOCHE_OK, or the kind of failure. A number is never reused.
typedef int32_t PiocheStatus;

// Why a call failed. It is the caller's own struct, needs no setting up, and is written only on failure.
typedef struct PiocheError {
    // What the call returned.
    PiocheStatus status;
    // The line of a record or of JSON that has the fault, from 1; otherwise 0.
    uint32_t line;
    // Where the fault lies: a byte of the input text, as UTF-8, or the game of a batch; otherwise -1.
    int64_t offset;
    // The code of the rule that a refused move breaks, such as "must_beat"; otherwise empty.
    char rule[32];
    // A sentence that names the cause. What follows its NUL is for pioche_error_text and pioche_error_refusal, so
    // copy the struct whole.
    char message[512];
} PiocheError;

// A game of the catalogue.
typedef struct PiocheCatalogueGame {
    uint32_t size;
    uint32_t min_players;
    uint32_t max_players;
    // Option 0 is always "players".
    uint32_t option_count;
    // Its kinds of card. A card is a number below this.
    uint32_t card_count;
    // A move is a number below this.
    uint32_t move_count;
    // Its name in a spec.
    char name[32];
    // Its name for people.
    char title[96];
} PiocheCatalogueGame;

// One value of an option that is not a number.
typedef struct PiocheChoice {
    // Its word in a spec.
    char name[32];
    char label[96];
} PiocheChoice;

// An option of a game: enough for a line of a settings screen.
typedef struct PiocheCatalogueOption {
    uint32_t size;
    // A PIOCHE_OPTION_ constant.
    uint32_t kind;
    // These three are numbers, or indexes into `choices`.
    uint32_t default_value;
    uint32_t min;
    uint32_t max;
    // Its name in a spec.
    char name[32];
    char label[96];
    PiocheChoice choices[PIOCHE_MAX_CHOICES];
} PiocheCatalogueOption;

// A kind of card: enough to draw it.
typedef struct PiocheCatalogueCard {
    uint32_t size;
    // A PIOCHE_SUIT_ constant, or PIOCHE_NONE.
    int32_t suit;
    // A PIOCHE_COLOUR_ constant.
    uint32_t colour;
    // 1 if it has a power beyond its number.
    uint32_t special;
    // Its points, hour or number; 0 if it has none.
    uint32_t value;
    // How many the deck has.
    uint32_t copies;
    // Its notation: "KH", "14", "joker".
    char name[16];
    // What its corner shows: "K", "10", "1/11". Empty for a card that is only a picture.
    char rank[16];
    // What its face shows: "suit", "clock", "ghost", "number", "joker" or "robber".
    char face[16];
    // Its name for people: "king of hearts".
    char label[96];
} PiocheCatalogueCard;

// What stays the same throughout a game. Nothing in it is secret.
typedef struct PiocheGameInfo {
    uint32_t size;
    // Its index in the catalogue.
    uint32_t catalogue_index;
    uint32_t players;
    // A move is a number below this.
    uint32_t move_count;
    // The numbers in an observation, and the named parts that they make up.
    uint32_t observation_size;
    uint32_t observation_parts;
    // 1 if the host supplies its chance, or that of the table which it follows.
    uint32_t host_chance;
    // Each seat's team. Without partners, each seat is a team of its own.
    uint32_t teams[PIOCHE_MAX_SEATS];
    // No game from a deal has more moves than this.
    uint32_t most_moves;
} PiocheGameInfo;

// A move's number: dense, and fixed for a game whatever its options.
typedef uint32_t PiocheMove;

// How a game stands or ended.
typedef struct PiocheResult {
    uint32_t size;
    // 1 once it is over.
    uint32_t over;
    // 1 if its turn limit ended it.
    uint32_t truncated;
    // Bit n is set if seat n won. None is set for a draw.
    uint32_t winners;
    // Each seat's total of finished deals, or the cards that it (or its team) has built.
    int32_t scores[PIOCHE_MAX_SEATS];
    // Why it ended, such as "target", "turn_limit", "resigned" or "abandoned"; empty until then.
    char ending[24];
} PiocheResult;

// A place on the table.
typedef struct PiocheSpot {
    // An index into PiocheView.zones, or PIOCHE_NONE.
    int32_t zone;
    // The place in the zone, from 0; the top of a pile is 0. PIOCHE_NONE if it is secret or means nothing.
    int32_t index;
} PiocheSpot;

// A move as a gesture: the player picks up a card at `from`, and aims it at `to`. Two moves may share one gesture,
// as "play KH" and "meld KH" do; then offer both.
typedef struct PiocheAction {
    // The first word of its notation.
    char verb[24];
    // The card that is picked up; PIOCHE_NONE if `from` names it by its place.
    int32_t card;
    // A zone of PIOCHE_NONE in either means that the move is a button, as "pass" is.
    PiocheSpot from;
    PiocheSpot to;
} PiocheAction;

typedef struct PiocheMeld {
    int32_t seat;
    // A PIOCHE_SUIT_ constant.
    int32_t suit;
    int32_t points;
} PiocheMeld;

// A place on the table that holds cards. Only `first` and `count` change during a game.
typedef struct PiocheZone {
    // A PIOCHE_ZONE_ constant.
    uint32_t kind;
    // A PIOCHE_LAYOUT_ constant.
    uint32_t layout;
    // The seat that it belongs to, or PIOCHE_NO_SEAT.
    int32_t owner;
    // 1 if this viewer sees the faces of its cards.
    uint32_t face_up;
    // 1 if its cards are listed by their numbers, because their order means nothing.
    uint32_t sorted;
    // How many places a run or a set of slots has; otherwise 0.
    uint32_t places;
    // The groups that its places are best shown in, as 5, 5, 3, 0; all 0 for one line.
    uint32_t groups[4];
    // Its cards are the `count` entries of PiocheView.cards from index `first`.
    uint32_t first;
    uint32_t count;
} PiocheZone;

// Something that a viewer knows of a zone whose faces it cannot see.
typedef struct PiocheFact {
    // A PIOCHE_FACT_ constant.
    uint32_t kind;
    int32_t zone;
    int32_t card;
    int32_t number;
} PiocheFact;

// All that one viewer sees and knows. It has no pointers, so it may be copied, compared with memcmp, or sent.
typedef struct PiocheView {
    uint32_t size;
    int32_t viewer;
    uint32_t players;
    // The seat to move; PIOCHE_NO_SEAT before the deal and after the end.
    int32_t turn;
    // Turns played, in a game that counts them.
    uint32_t turns_played;
    // 1 once the game is over.
    uint32_t over;
    // Bit n is set if seat n won.
    uint32_t winners;
    // PIOCHE_NO_SEAT in a game without one.
    int32_t dealer;
    // A PIOCHE_SUIT_ constant, or PIOCHE_NONE.
    int32_t trump;
    // 1 if the game has `points`.
    uint32_t has_points;
    uint32_t zone_count;
    uint32_t fact_count;
    uint32_t meld_count;
    // What the mover has to decide, such as "lead", "place" or "pick".
    char phase[24];
    // As in PiocheResult.
    char ending[24];
    int32_t scores[PIOCHE_MAX_SEATS];
    // Each seat's points in the deal in progress.
    int32_t points[PIOCHE_MAX_SEATS];
    PiocheMeld melds[PIOCHE_MAX_MELDS];
    PiocheZone zones[PIOCHE_MAX_ZONES];
    // Each is a card, PIOCHE_HIDDEN for a card's back, or PIOCHE_NONE for an empty slot.
    int32_t cards[PIOCHE_MAX_CARDS];
    PiocheFact facts[PIOCHE_MAX_FACTS];
} PiocheView;

// A named stretch of an observation.
typedef struct PiochePart {
    char name[24];
    // It has `rows` times `columns` numbers, from index `offset`.
    uint32_t offset;
    uint32_t rows;
    uint32_t columns;
} PiochePart;

// One thing that happened. Fields that its kind does not use are PIOCHE_NONE, or 0 for `value` and `detail`.
typedef struct PiocheEvent {
    // A PIOCHE_EVENT_ constant. A later game may add a kind; pass it over, or show its text.
    uint32_t kind;
    int32_t seat;
    // PIOCHE_HIDDEN if this viewer does not see it.
    int32_t card;
    PiocheSpot from;
    PiocheSpot to;
    int32_t value;
    int32_t detail;
    char word[24];
} PiocheEvent;

// One fact about a legal move. A number that does not apply is PIOCHE_NONE.
typedef struct PiocheReason {
    uint32_t size;
    // The seat that makes the move.
    int32_t seat;
    // The card, the suit and the row that it is about.
    int32_t card;
    int32_t suit;
    int32_t zone;
    // A number of points, cards or slots, or a place in a row.
    int32_t count;
    // Such as "keeps_pair". It is "legal" if there is nothing to say for the move.
    char code[32];
} PiocheReason;

// What a player is refused. A number that does not apply is PIOCHE_NONE.
typedef struct PiocheRefusal {
    uint32_t size;
    // The card that it is about.
    int32_t card;
    // A card that is held or needed in its place, or a second reading.
    int32_t other_card;
    // The row that it is about.
    int32_t zone;
    // A slot, a market position or a place in a row, from 1.
    int32_t place;
    // How many cards there are to choose from.
    int32_t count;
    // The seat that is refused, and the seat to move.
    int32_t seat;
    int32_t mover;
    // The broken rule, or another cause such as "ambiguous"; empty for an error that only a program can cause.
    char code[32];
    // The two cards in notation, or empty. They serve where there is no game to ask, as after reading a record.
    char card_name[16];
    char other_card_name[16];
} PiocheRefusal;

// One line of a score sheet.
typedef struct PiocheDeal {
    int32_t dealer;
    // 1 if it was played to its end, so that its points count.
    uint32_t finished;
    // Each seat's points for the cards that it won, and for its melds.
    int32_t card_points[PIOCHE_MAX_SEATS];
    int32_t meld_points[PIOCHE_MAX_SEATS];
    // Each seat's score after it or, until it is finished, before it.
    int32_t totals[PIOCHE_MAX_SEATS];
    uint32_t meld_count;
    // Its melds, in order.
    PiocheMeld melds[PIOCHE_MAX_MELDS];
} PiocheDeal;

// The chance outcome that a game is waiting for. It tells what is hidden, so it is for the referee alone.
typedef struct PiocheChance {
    uint32_t size;
    // A PIOCHE_CHANCE_ constant.
    uint32_t kind;
    // The zone that the card is bound for, or PIOCHE_NONE.
    int32_t zone;
    // How many `outcomes` there are. The probability of each is its weight over `total_weight`.
    uint32_t count;
    uint32_t total_weight;
    uint32_t outcomes[PIOCHE_MAX_OUTCOMES];
    uint32_t weights[PIOCHE_MAX_OUTCOMES];
} PiocheChance;

// A legal move, with what a bot thinks of it.
typedef struct PiocheHint {
    PiocheMove move;
    // The mover's prospects after it, from 0 (a loss) to 1 (a win), with a draw counting half.
    float value;
    // 1 if the value comes from a complete search of all that it depends on.
    uint32_t exact;
} PiocheHint;

// A move that an expert, knowing only what the seat knew, thinks worse than another.
typedef struct PiocheMistake {
    // Its index in pioche_game_history.
    uint32_t index;
    PiocheMove played;
    PiocheMove best;
    // How much of the seat's prospects it cost, from 0 to 1.
    float loss;
    // 1 if the values of both moves are exact.
    uint32_t exact;
} PiocheMistake;

// How a challenger fared.
typedef struct PiocheTally {
    uint32_t size;
    // The sides of each game: its seats, or its teams.
    uint32_t sides;
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;
    // Its share of the points, with a draw split among the sides, and Wilson's 95% interval for that.
    double score;
    double low;
    double high;
} PiocheTally;

// What came of some games.
typedef struct PiochePlayouts {
    uint32_t size;
    uint32_t players;
    uint64_t games;
    // Players' moves in all of them. Dealing is not counted.
    uint64_t moves;
    // Games that nobody won, and those of them that came from the turn limit.
    uint64_t draws;
    uint64_t truncated;
    // Games won by each seat, alone or in a team.
    uint64_t wins[PIOCHE_MAX_SEATS];
} PiochePlayouts;

// What came of the games that began with one move. The counts are as in PiochePlayouts.
typedef struct PiocheRollouts {
    PiocheMove move;
    uint32_t players;
    uint64_t games;
    uint64_t moves;
    uint64_t draws;
    uint64_t truncated;
    uint64_t wins[PIOCHE_MAX_SEATS];
} PiocheRollouts;

// A move, and the points by which its seat then wins the deal; less than 0 if it loses.
typedef struct PiocheMargin {
    PiocheMove move;
    int32_t margin;
} PiocheMargin;

// How a batch is set up. Start from pioche_batch_default_settings.
typedef struct PiocheBatchSettings {
    uint32_t size;
    // The most threads that it uses. It keeps them until it is freed. The results do not depend on it.
    uint32_t threads;
    // How many games it holds.
    uint64_t games;
    // The seed that all its deals, bots and random moves spring from.
    uint64_t seed;
    // The iterations that a bot may search for each move.
    uint64_t iterations;
    // The level of the bot at each seat, as for pioche_bot_new; NULL for a seat that the caller plays.
    const char *PIOCHE_NULLABLE bots[PIOCHE_MAX_SEATS];
} PiocheBatchSettings;

// The caller's buffers, each with one row for each game and its exact length in items. One that is NULL with length 0
// is not filled. They must not overlap. pioche_game_info, on any game of the same spec, has the widths.
typedef struct PiocheBatchBuffers {
    uint32_t size;
    // For each move number, 1 if it is legal.
    uint8_t *PIOCHE_NULLABLE masks;
    size_t masks_length;
    // The mover's observation; zeros in a finished game.
    float *PIOCHE_NULLABLE observations;
    size_t observations_length;
    // The seat to move, or PIOCHE_NO_SEAT.
    int32_t *PIOCHE_NULLABLE seats;
    size_t seats_length;
    // For each seat, 1 for a win and -1 for a loss in the step that ends the game; otherwise 0.
    float *PIOCHE_NULLABLE rewards;
    size_t rewards_length;
    // 1 if the game has ended by its rules, 2 if by its turn limit, otherwise 0.
    uint8_t *PIOCHE_NULLABLE done;
    size_t done_length;
    // Each seat's score, as in PiocheResult. In the step that ends a game it is the final one.
    int32_t *PIOCHE_NULLABLE scores;
    size_t scores_length;
    // Each seat's last observation of a game that the turn limit cuts off in this step. Other rows are not written.
    float *PIOCHE_NULLABLE last_observations;
    size_t last_observations_length;
    // The same two with a byte for each number, as from pioche_game_compact_observation.
    uint8_t *PIOCHE_NULLABLE compact_observations;
    size_t compact_observations_length;
    uint8_t *PIOCHE_NULLABLE compact_last_observations;
    size_t compact_last_observations_length;
} PiocheBatchBuffers;

// A game, and its next turn in the host's own terms.
typedef struct PiocheStepper {
    uint32_t size;
    // The host's value for each move number, such as a pointer to an object. `value_count` must be the game's
    // PiocheGameInfo.move_count.
    uint32_t value_count;
    const size_t *PIOCHE_NULLABLE values;
    PiocheGame *PIOCHE_NULLABLE game;
    // A step writes these: the seat as from pioche_game_turn, and the values of the `count` legal moves.
    int32_t seat;
    uint32_t count;
    size_t moves[PIOCHE_MAX_MOVES];
} PiocheStepper;

// The call did its work.
#define PIOCHE_OK 0

// A pointer that is needed is NULL.
#define PIOCHE_NULL_POINTER 1

// The buffer is too small.
#define PIOCHE_BUFFER_TOO_SMALL 2

// The text is not valid UTF-8 or UTF-16.
#define PIOCHE_BAD_TEXT 3

// The spec is not of the form name(option=value,...).
#define PIOCHE_BAD_SPEC 4

// There is no such game.
#define PIOCHE_UNKNOWN_GAME 5

// The game has no such option.
#define PIOCHE_UNKNOWN_OPTION 6

// An option cannot have that value.
#define PIOCHE_BAD_OPTION_VALUE 7

// An option is given twice.
#define PIOCHE_DUPLICATE_OPTION 8

// The text is not a move of this game.
#define PIOCHE_BAD_NOTATION 9

// The game has no move with that number.
#define PIOCHE_MOVE_OUT_OF_RANGE 10

// The rules do not allow that move now.
#define PIOCHE_ILLEGAL_MOVE 11

// The game is over.
#define PIOCHE_GAME_OVER 12

// The text is not valid JSON.
#define PIOCHE_BAD_JSON 13

// The position is not sound.
#define PIOCHE_BAD_POSITION 14

// The game has no such seat.
#define PIOCHE_BAD_SEAT 15

// It is another seat's turn.
#define PIOCHE_NOT_YOUR_TURN 16

// An argument is out of range.
#define PIOCHE_BAD_ARGUMENT 17

// A struct's size field is not set to its size.
#define PIOCHE_BAD_STRUCT_SIZE 18

// There is nothing to take back.
#define PIOCHE_NOTHING_TO_UNDO 19

// There is no move to make again.
#define PIOCHE_NOTHING_TO_REDO 20

// The save is damaged, or is not a save.
#define PIOCHE_BAD_SAVE 21

// It was written by a newer version of Pioche.
#define PIOCHE_NEWER_VERSION 22

// The record cannot be read.
#define PIOCHE_BAD_RECORD 23

// The game is waiting for a chance outcome from the host.
#define PIOCHE_CHANCE_PENDING 24

// The game is not waiting for a chance outcome.
#define PIOCHE_NO_CHANCE_PENDING 25

// That chance outcome is not on offer.
#define PIOCHE_BAD_OUTCOME 26

// There is no such language.
#define PIOCHE_UNKNOWN_LANGUAGE 27

// There is no such level of bot.
#define PIOCHE_UNKNOWN_LEVEL 28

// The budget allows no thinking.
#define PIOCHE_BAD_BUDGET 29

// The bot has not been given a game to think about.
#define PIOCHE_NOT_THINKING 30

// The input is beyond a documented limit.
#define PIOCHE_TOO_LARGE 31

// There is not enough memory.
#define PIOCHE_OUT_OF_MEMORY 32

// This game or platform cannot do that.
#define PIOCHE_UNSUPPORTED 33

// Pioche met a bug of its own, and the handle is now broken.
#define PIOCHE_PANIC 34

// The handle was broken by an earlier panic, and can only be freed.
#define PIOCHE_BROKEN 35

// The move was made for a revision that is not the seat's present one.
#define PIOCHE_STALE 36

// A follower has only what its own viewer may see.
#define PIOCHE_SECRET 37

// A follower changes only by receiving updates.
#define PIOCHE_READ_ONLY 38

// The update is damaged, or is for another viewer or spec.
#define PIOCHE_BAD_UPDATE 39

// The update does not continue from what the follower has.
#define PIOCHE_OUT_OF_STEP 40

// A phrase has an unknown key or placeholder, or is not a sound template.
#define PIOCHE_BAD_PHRASES 41

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// ==== Statuses =======================================================================================================

// A status's name, such as "illegal_move". The text is the library's, and lasts for good.
PIOCHE_API const char *pioche_status_name(PiocheStatus status);

// What a status means, for calls that take no PiocheError. The text is the library's, and lasts for good.
PIOCHE_API const char *pioche_status_message(PiocheStatus status);

// ==== The library ====================================================================================================

// The version of the library, in the form of PIOCHE_VERSION. It serves any header of that version or an earlier one.
PIOCHE_API uint32_t pioche_version(void);

// The code of a language, such as "de", or NULL past the last. The text is the library's, and lasts for good.
PIOCHE_API const char *PIOCHE_NULLABLE pioche_language_code(uint32_t index);

// A seed from the operating system. A seed has 64 bits and feeds PCG, which is for reproducible games; where there
// are stakes, supply chance from a secure generator. Fails with PIOCHE_UNSUPPORTED in WebAssembly.
PIOCHE_API PiocheStatus pioche_seed_from_os(uint64_t *seed, PiocheError *PIOCHE_NULLABLE error);

// ==== The catalogue ==================================================================================================

// How many games there are. Each keeps its index in later releases.
PIOCHE_API uint32_t pioche_catalogue_count(void);

// Describes the game with this index. Fails with PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_catalogue_game(uint32_t game, const char *PIOCHE_NULLABLE language,
    PiocheCatalogueGame *info, PiocheError *PIOCHE_NULLABLE error);

// Describes an option of a game. Fails with PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_catalogue_option(uint32_t game, uint32_t option, const char *PIOCHE_NULLABLE language,
    PiocheCatalogueOption *info, PiocheError *PIOCHE_NULLABLE error);

// Describes a kind of card of a game. Fails with PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_catalogue_card(uint32_t game, uint32_t card, const char *PIOCHE_NULLABLE language,
    PiocheCatalogueCard *info, PiocheError *PIOCHE_NULLABLE error);

// A phrase of a game. The keys are "title"; "how_to_play", for the default options; "label." and "trump", "melds",
// "scores", "points", "deal", "card_points" or "total"; "suit." and a suit's letter; and "level." and a level's name.
// Others get PIOCHE_BAD_ARGUMENT.
PIOCHE_API PiocheStatus pioche_catalogue_phrase(uint32_t game, const char *key, const char *PIOCHE_NULLABLE language,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The whole catalogue as JSON.
PIOCHE_API PiocheStatus pioche_catalogue_json(const char *PIOCHE_NULLABLE language, char *PIOCHE_NULLABLE text,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Playing ========================================================================================================

// Deals the game that `spec` names, such as "dog-cards(players=4)". A seed deals the same cards on every CPU and in
// every release. The caller frees the game. Fails with PIOCHE_BAD_SPEC, PIOCHE_UNKNOWN_GAME, PIOCHE_UNKNOWN_OPTION,
// PIOCHE_BAD_OPTION_VALUE or PIOCHE_DUPLICATE_OPTION.
PIOCHE_API PiocheStatus pioche_game_new(const char *spec, uint64_t seed,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// Starts from a position: `length` bytes of JSON, in UTF-8 or UTF-16. The caller frees the game. Fails with
// PIOCHE_BAD_JSON, with PIOCHE_BAD_POSITION if it is not sound, or as pioche_game_new does.
PIOCHE_API PiocheStatus pioche_game_from_position(const void *PIOCHE_NULLABLE json, size_t length, uint64_t seed,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// Makes a copy that goes its own way, with the same history and future chance. The caller frees it.
PIOCHE_API PiocheStatus pioche_game_copy(const PiocheGame *game, PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL copy,
    PiocheError *PIOCHE_NULLABLE error);

// Frees a game. NULL is fine.
PIOCHE_API void pioche_game_free(PiocheGame *PIOCHE_NULLABLE game);

// The game's spec, with only the options that differ from the defaults.
PIOCHE_API PiocheStatus pioche_game_spec(const PiocheGame *game, char *PIOCHE_NULLABLE text, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// What stays the same throughout the game.
PIOCHE_API PiocheStatus pioche_game_info(const PiocheGame *game, PiocheGameInfo *info,
    PiocheError *PIOCHE_NULLABLE error);

// The seat to move; PIOCHE_NO_SEAT once the game is over, and PIOCHE_CHANCE_SEAT while it waits for the host's chance.
PIOCHE_API PiocheStatus pioche_game_turn(const PiocheGame *game, int32_t *seat);

// The legal moves, in rising order: at least one while there is a seat to move, and otherwise none. They tell of the
// mover's hand, so show them to no other seat. A follower has none while another seat is to move. A capacity of
// PIOCHE_MAX_MOVES is always enough.
PIOCHE_API PiocheStatus pioche_game_legal_moves(const PiocheGame *game, PiocheMove *PIOCHE_NULLABLE moves,
    size_t capacity, size_t *count);

// Makes a move for the seat whose turn it is. Fails with PIOCHE_ILLEGAL_MOVE and the rule that it breaks, or with
// PIOCHE_MOVE_OUT_OF_RANGE, PIOCHE_GAME_OVER or PIOCHE_CHANCE_PENDING.
PIOCHE_API PiocheStatus pioche_game_apply(PiocheGame *game, PiocheMove move, PiocheError *PIOCHE_NULLABLE error);

// Makes a move for `seat`, as a server should. A seat that is out of turn gets PIOCHE_NOT_YOUR_TURN whatever its
// move, and so learns nothing of the mover's hand.
PIOCHE_API PiocheStatus pioche_game_apply_as(PiocheGame *game, int32_t seat, PiocheMove move,
    PiocheError *PIOCHE_NULLABLE error);

// Reorders the hand of `seat` in secret, at any time. `order` lists the present indexes of its cards, from 0, in their
// new order. Fails with PIOCHE_BAD_ARGUMENT, or with PIOCHE_UNSUPPORTED in a game whose hands have no order.
PIOCHE_API PiocheStatus pioche_game_arrange(PiocheGame *game, int32_t seat, const uint32_t *PIOCHE_NULLABLE order,
    size_t length, PiocheError *PIOCHE_NULLABLE error);

// Ends the game at once, at the turn of `seat` or not. Every seat outside its team wins, and the scores stay as they
// stand. A move that still waits for the host's chance is dropped. Fails with PIOCHE_GAME_OVER, or with
// PIOCHE_CHANCE_PENDING before the cards are dealt.
PIOCHE_API PiocheStatus pioche_game_resign(PiocheGame *game, int32_t seat, PiocheError *PIOCHE_NULLABLE error);

// Ends the game at once, with no winner. Otherwise it is as pioche_game_resign.
PIOCHE_API PiocheStatus pioche_game_abandon(PiocheGame *game, PiocheError *PIOCHE_NULLABLE error);

// The scores, and once the game is over, who won and why it ended.
PIOCHE_API PiocheStatus pioche_game_result(const PiocheGame *game, PiocheResult *result,
    PiocheError *PIOCHE_NULLABLE error);

// The whole table as JSON. It holds every secret. Fails with PIOCHE_CHANCE_PENDING while the game waits for chance.
PIOCHE_API PiocheStatus pioche_game_position(const PiocheGame *game, char *PIOCHE_NULLABLE text, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Moves ==========================================================================================================

// The notation of a move, such as "play KH". It need not be legal. Fails with PIOCHE_MOVE_OUT_OF_RANGE.
PIOCHE_API PiocheStatus pioche_game_notation(const PiocheGame *game, PiocheMove move, char *PIOCHE_NULLABLE text,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Reads a move: notation, or an offer of pioche_game_move_text, with the card by any name that it has in a built-in
// language. It need not be legal now. Fails with PIOCHE_BAD_NOTATION if it means nothing, or could mean several; or,
// for a move that no game could allow, such as "meld 9H", as pioche_game_apply does. No
// answer tells of a hand, so it is safe for any client's text.
PIOCHE_API PiocheStatus pioche_game_parse_move(const PiocheGame *game, const char *notation, PiocheMove *move,
    PiocheError *PIOCHE_NULLABLE error);

// The gesture by which `seat` would make a move. It need not be legal. Fails with PIOCHE_MOVE_OUT_OF_RANGE.
PIOCHE_API PiocheStatus pioche_game_action(const PiocheGame *game, int32_t seat, PiocheMove move, PiocheAction *action,
    PiocheError *PIOCHE_NULLABLE error);

// Fails as pioche_game_apply_as does unless it is the turn of `seat`. The four calls after this one answer for the
// mover, from the mover's cards, so a server makes this check before it passes on a client's text or tap.
PIOCHE_API PiocheStatus pioche_game_check_turn(const PiocheGame *game, int32_t seat,
    PiocheError *PIOCHE_NULLABLE error);

// Fails as pioche_game_apply would, but changes nothing. The message for a broken rule is then one sentence in
// `language` that a child could follow.
PIOCHE_API PiocheStatus pioche_game_check_move(const PiocheGame *game, PiocheMove move,
    const char *PIOCHE_NULLABLE language, PiocheError *PIOCHE_NULLABLE error);

// Reads a move that a player typed, and fails as pioche_game_check_move does unless the move is legal now.
PIOCHE_API PiocheStatus pioche_game_find_move(const PiocheGame *game, const char *notation,
    const char *PIOCHE_NULLABLE language, PiocheMove *move, PiocheError *PIOCHE_NULLABLE error);

// The same with the seats' `names`, as in the section on words. It then understands "Rob Ben's row A", and its refusals
// have those names.
PIOCHE_API PiocheStatus pioche_game_read_move(const PiocheGame *game, const char *notation,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names, PiocheMove *move,
    PiocheError *PIOCHE_NULLABLE error);

// The move that the mover makes by picking up `card` in one zone and aiming it at another. The card and the indexes
// may be PIOCHE_NONE. If it is not legal, this fails as pioche_game_check_move does, which explains a wrong tap.
PIOCHE_API PiocheStatus pioche_game_aim(const PiocheGame *game, int32_t card, int32_t from_zone, int32_t from_index,
    int32_t to_zone, int32_t to_index, const char *PIOCHE_NULLABLE language, PiocheMove *move,
    PiocheError *PIOCHE_NULLABLE error);

// Reads a card: "KH", "K♥", or its name or usual letters in `language` or a built-in one. Fails with
// PIOCHE_BAD_NOTATION if it means nothing, or could mean several.
PIOCHE_API PiocheStatus pioche_game_parse_card(const PiocheGame *game, const char *name,
    const char *PIOCHE_NULLABLE language, int32_t *card, PiocheError *PIOCHE_NULLABLE error);

// ==== Views ==========================================================================================================

// What `viewer` sees and knows: a seat, PIOCHE_SPECTATOR or PIOCHE_REFEREE. It allocates nothing. While the game waits
// for the host's chance, it is the table before the move.
PIOCHE_API PiocheStatus pioche_game_view(const PiocheGame *game, int32_t viewer, PiocheView *view,
    PiocheError *PIOCHE_NULLABLE error);

// A new game that `seat` cannot tell from this one, made from its knowledge and `seed` alone. It has no history. Its
// other seats know what they see, and what all know. It takes chance from the host if this one does. The caller frees
// it. Fails with PIOCHE_CHANCE_PENDING in mid-move.
PIOCHE_API PiocheStatus pioche_game_resample(const PiocheGame *game, int32_t seat, uint64_t seed,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL sample, PiocheError *PIOCHE_NULLABLE error);

// ==== Observations ===================================================================================================

// The knowledge of `seat` as numbers, for learning. `length` must be PiocheGameInfo.observation_size.
PIOCHE_API PiocheStatus pioche_game_observation(const PiocheGame *game, int32_t seat,
    float *PIOCHE_NULLABLE observation, size_t length, PiocheError *PIOCHE_NULLABLE error);

// Describes a part of an observation. Fails with PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_game_observation_part(const PiocheGame *game, uint32_t index, PiochePart *part,
    PiocheError *PIOCHE_NULLABLE error);

// The same observation with a byte for each number: the number times its scale, rounded, and at most 255.
PIOCHE_API PiocheStatus pioche_game_compact_observation(const PiocheGame *game, int32_t seat,
    uint8_t *PIOCHE_NULLABLE observation, size_t length, PiocheError *PIOCHE_NULLABLE error);

// The scale of each number of a compact observation. `length` must be PiocheGameInfo.observation_size.
PIOCHE_API PiocheStatus pioche_game_observation_scales(const PiocheGame *game, uint8_t *PIOCHE_NULLABLE scales,
    size_t length, PiocheError *PIOCHE_NULLABLE error);

// Names all that `seat` has seen and done, but for the order in which its hands were dealt. It is the same on every CPU
// and in every release, and as secret as the seat's view. `length` must be PIOCHE_INFORMATION_KEY_BYTES.
PIOCHE_API PiocheStatus pioche_game_information_key(const PiocheGame *game, int32_t seat, uint8_t *PIOCHE_NULLABLE key,
    size_t length, PiocheError *PIOCHE_NULLABLE error);

// ==== Events =========================================================================================================

// How many events `viewer` has had. They are numbered from 0 for each viewer. An undo lowers the count.
PIOCHE_API PiocheStatus pioche_game_event_count(const PiocheGame *game, int32_t viewer, size_t *count,
    PiocheError *PIOCHE_NULLABLE error);

// The viewer's events from number `cursor` on, as many as fit: add `count` to the cursor, and poll until it is 0. It
// allocates nothing. Only a capacity of 0 is too small, and then `count` is how many are waiting. Fails with
// PIOCHE_BAD_ARGUMENT if the cursor is past the last event, as it may be after an undo.
PIOCHE_API PiocheStatus pioche_game_events(const PiocheGame *game, int32_t viewer, size_t cursor,
    PiocheEvent *PIOCHE_NULLABLE events, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Words ==========================================================================================================

// In this section `names` is NULL, or has an entry for each seat; a seat whose name is NULL or empty goes by its
// number, from 1. Seats are spoken of in the third person. Names are copied as they are, so treat the result as plain text.
//
// The name of a seat.
PIOCHE_API PiocheStatus pioche_game_seat_text(const PiocheGame *game, int32_t seat,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The label of a zone: "Market". Fails with PIOCHE_BAD_ARGUMENT if there is no such zone.
PIOCHE_API PiocheStatus pioche_game_zone_text(const PiocheGame *game, int32_t zone,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// A move as an offer to `seat`: "Play the king of hearts". Fails with PIOCHE_MOVE_OUT_OF_RANGE.
PIOCHE_API PiocheStatus pioche_game_move_text(const PiocheGame *game, int32_t seat, PiocheMove move,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The viewer's event with this number: "Il est 14 heures." For a log that people read, show those of the kinds MOVE,
// NOTICE, TRICK, MELD, SCORE and END. Fails with PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_game_event_text(const PiocheGame *game, int32_t viewer, size_t number,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The fact with this index in the viewer's view. Fails with PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_game_fact_text(const PiocheGame *game, int32_t viewer, uint32_t index,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// For the top of the screen: the result, what the viewer has to do, or whose turn it is. A second sentence may explain
// what a child would ask, such as why a full row has not won.
PIOCHE_API PiocheStatus pioche_game_status_text(const PiocheGame *game, int32_t viewer,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The rules in a few sentences, under this game's options.
PIOCHE_API PiocheStatus pioche_game_how_to_play(const PiocheGame *game, const char *PIOCHE_NULLABLE language,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The viewer's whole view, as lines for a terminal or a log.
PIOCHE_API PiocheStatus pioche_game_view_text(const PiocheGame *game, int32_t viewer,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The viewer's view as JSON that a server can send as it is, with the legal moves if it is the mover or the referee.
// With a `language`, zones, facts and moves come with their words; with NULL, without.
PIOCHE_API PiocheStatus pioche_game_view_json(const PiocheGame *game, int32_t viewer,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The viewer's events from number `cursor` on, as a JSON list. `language` is as for pioche_game_view_json, and
// `cursor` as for pioche_game_events.
PIOCHE_API PiocheStatus pioche_game_events_json(const PiocheGame *game, int32_t viewer, size_t cursor,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Language packs =================================================================================================

// Every phrase of every game in `language`, as a JSON object of keys and templates: what a translator starts from.
PIOCHE_API PiocheStatus pioche_language_phrases(const char *PIOCHE_NULLABLE language, char *PIOCHE_NULLABLE text,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Checks `length` bytes of such JSON, and makes a pack: a text that goes wherever a `language` does. It is the caller's
// to keep, copy and share between threads, but not to store: a later release may refuse it. What `phrases` lacks is
// said in the built-in language `fallback`. With NULL, that is the language of `code`, or else English. Fails with
// PIOCHE_BAD_PHRASES and the name of the key or placeholder, or with PIOCHE_BAD_JSON or PIOCHE_BAD_TEXT.
PIOCHE_API PiocheStatus pioche_language_pack(const char *code, const void *PIOCHE_NULLABLE phrases, size_t length,
    const char *PIOCHE_NULLABLE fallback, char *PIOCHE_NULLABLE text, size_t capacity, size_t *count,
    PiocheError *PIOCHE_NULLABLE error);

// ==== Reasons ========================================================================================================

// What a legal move achieves, by what its mover knows, so show it to no other seat. `at` is PIOCHE_NONE for the game as
// it stands, or an index of the history, such as a mistake's, for the game before that move. It fails as
// pioche_game_check_move does.
PIOCHE_API PiocheStatus pioche_game_reason(const PiocheGame *game, PiocheMove move, int32_t at, PiocheReason *reason,
    PiocheError *PIOCHE_NULLABLE error);

// The same as a sentence to the mover: "Keeps your pair of clubs for a meld of 100."
PIOCHE_API PiocheStatus pioche_game_reason_text(const PiocheGame *game, PiocheMove move, int32_t at,
    const char *PIOCHE_NULLABLE language, const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names,
    char *PIOCHE_NULLABLE text, size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Refusals =======================================================================================================

// Any call's `failure` as one sentence for a player, with the line if it is of a record. `names` is NULL, or has an
// entry for each of the first `seats` seats.
PIOCHE_API PiocheStatus pioche_error_text(const PiocheError *failure, const char *PIOCHE_NULLABLE language,
    const char *PIOCHE_NULLABLE const *PIOCHE_NULLABLE names, uint32_t seats, char *PIOCHE_NULLABLE text,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// What that sentence mentions, so that a screen can point to it.
PIOCHE_API PiocheStatus pioche_error_refusal(const PiocheError *failure, PiocheRefusal *refusal,
    PiocheError *PIOCHE_NULLABLE error);

// ==== The score sheet ================================================================================================

// A line for each deal so far, the one in progress too; none in a game that is not scored by deals. It has no secret.
PIOCHE_API PiocheStatus pioche_game_score_sheet(const PiocheGame *game, PiocheDeal *PIOCHE_NULLABLE deals,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Undo, saves and records ========================================================================================

// Takes back the last move, and any arranging since. The same move will meet the same chance. In a game that was
// resigned or abandoned, it takes back just that. Fails with PIOCHE_NOTHING_TO_UNDO.
PIOCHE_API PiocheStatus pioche_game_undo(PiocheGame *game, PiocheError *PIOCHE_NULLABLE error);

// Makes again the last move that was taken back. Fails with PIOCHE_NOTHING_TO_REDO, as after any other move.
PIOCHE_API PiocheStatus pioche_game_redo(PiocheGame *game, PiocheError *PIOCHE_NULLABLE error);

// 1 if pioche_game_undo would succeed, otherwise 0.
PIOCHE_API PiocheStatus pioche_game_can_undo(const PiocheGame *game, uint32_t *answer,
    PiocheError *PIOCHE_NULLABLE error);

// 1 if pioche_game_redo would succeed, otherwise 0.
PIOCHE_API PiocheStatus pioche_game_can_redo(const PiocheGame *game, uint32_t *answer,
    PiocheError *PIOCHE_NULLABLE error);

// Sets bit n of `seats` if the last move showed seat n a card from a place that is face down to it. With 0, nobody
// learnt anything. A take-back is fair if the seat that takes back has learnt nothing from the moves that go.
PIOCHE_API PiocheStatus pioche_game_revealed(const PiocheGame *game, uint32_t *seats,
    PiocheError *PIOCHE_NULLABLE error);

// The moves so far. Some are secret, so they are for the referee alone; seats have their events.
PIOCHE_API PiocheStatus pioche_game_history(const PiocheGame *game, PiocheMove *PIOCHE_NULLABLE moves, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Makes a copy of the game as it stood before the move with this index in its history, such as a mistake's. A
// table's copy can redo the later moves, and a follower's is a follower. The caller frees it. Fails with
// PIOCHE_BAD_ARGUMENT if there is no such move.
PIOCHE_API PiocheStatus pioche_game_before_move(const PiocheGame *game, size_t index,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL copy, PiocheError *PIOCHE_NULLABLE error);

// The game as bytes that are the same on every CPU, and load in every later release. They hold every secret, but a
// follower's hold only what its viewer has seen.
PIOCHE_API PiocheStatus pioche_game_save(const PiocheGame *game, uint8_t *PIOCHE_NULLABLE bytes, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Loads a save, with its history, knowledge and future chance. The caller frees the game. Fails with PIOCHE_BAD_SAVE
// if any byte is cut or changed, or with PIOCHE_NEWER_VERSION.
PIOCHE_API PiocheStatus pioche_game_load(const void *PIOCHE_NULLABLE bytes, size_t length,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// The game as text that a person can read and edit, one move a line. It holds every secret.
PIOCHE_API PiocheStatus pioche_game_record(const PiocheGame *game, char *PIOCHE_NULLABLE text, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Plays a record through: `length` bytes of UTF-8 or UTF-16. The caller frees the game. Fails with PIOCHE_BAD_RECORD,
// PIOCHE_NEWER_VERSION, or whatever its spec, position or move would get; the error has the line.
PIOCHE_API PiocheStatus pioche_game_from_record(const void *PIOCHE_NULLABLE record, size_t length,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// ==== Chance from the host ===========================================================================================

// As pioche_game_new, but with no seed. Whenever the game needs chance, from the deal on, its turn is
// PIOCHE_CHANCE_SEAT until the host has supplied it.
PIOCHE_API PiocheStatus pioche_game_new_with_host_chance(const char *spec,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// As pioche_game_from_position, but the host supplies each card that the position does not name, and all later chance.
PIOCHE_API PiocheStatus pioche_game_from_position_with_host_chance(const void *PIOCHE_NULLABLE json, size_t length,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// What the game is waiting for. Fails with PIOCHE_NO_CHANCE_PENDING.
PIOCHE_API PiocheStatus pioche_game_chance_request(const PiocheGame *game, PiocheChance *chance,
    PiocheError *PIOCHE_NULLABLE error);

// Supplies one of the outcomes on offer. Fails with PIOCHE_BAD_OUTCOME or PIOCHE_NO_CHANCE_PENDING.
PIOCHE_API PiocheStatus pioche_game_supply_chance(PiocheGame *game, uint32_t outcome,
    PiocheError *PIOCHE_NULLABLE error);

// Takes back the last outcome, so that a wrong one can be put right. Fails with PIOCHE_NOTHING_TO_UNDO if anything
// else has happened since.
PIOCHE_API PiocheStatus pioche_game_retract_chance(PiocheGame *game, PiocheError *PIOCHE_NULLABLE error);

// ==== Across devices =================================================================================================

// Names all that `viewer` has seen, as ASCII text that is only for comparing and passing back. Nothing that the viewer
// cannot see changes it, and it is the same after a load. A seat's revision is as secret as its view.
PIOCHE_API PiocheStatus pioche_game_revision(const PiocheGame *game, int32_t viewer, char *PIOCHE_NULLABLE text,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Fails with PIOCHE_STALE unless `revision` is the present one of `seat`. Ask it before reading a move's notation.
PIOCHE_API PiocheStatus pioche_game_check_revision(const PiocheGame *game, int32_t seat, const char *revision,
    PiocheError *PIOCHE_NULLABLE error);

// As pioche_game_apply_as, for a move that the seat chose at `revision`. A stale move gets PIOCHE_STALE before it is
// looked at, so one that is sent twice is made once.
PIOCHE_API PiocheStatus pioche_game_apply_at_revision(PiocheGame *game, int32_t seat, PiocheMove move,
    const char *revision, PiocheError *PIOCHE_NULLABLE error);

// What a follower of `viewer` lacks if it is at the revision `since`. That is everything, if `since` is NULL or an
// undo has taken it back. The bytes tell nothing that the viewer has not seen. Fails with PIOCHE_BAD_ARGUMENT for
// PIOCHE_REFEREE, or if `since` is no revision.
PIOCHE_API PiocheStatus pioche_game_update_for(const PiocheGame *game, int32_t viewer,
    const char *PIOCHE_NULLABLE since, uint8_t *PIOCHE_NULLABLE bytes, size_t capacity, size_t *count,
    PiocheError *PIOCHE_NULLABLE error);

// Makes a follower from an update that has everything. The caller frees it. It is a game that answers for its own
// viewer as the table does, and can be copied, saved and loaded. A call that needs another's knowledge fails with
// PIOCHE_SECRET, and one that would change the game with PIOCHE_READ_ONLY. This fails as pioche_game_receive does.
PIOCHE_API PiocheStatus pioche_game_follow(const void *PIOCHE_NULLABLE update, size_t length,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// Brings a follower up to date. An update that it has had before changes nothing. Any bytes are safe to pass. `kept`
// is how many of its earlier events still stand: all of them, unless an undo has taken some back. Fails with
// PIOCHE_BAD_UPDATE, with PIOCHE_NEWER_VERSION, with PIOCHE_UNSUPPORTED if the game is no follower, or with
// PIOCHE_OUT_OF_STEP: then ask the table for an update since the follower's revision.
PIOCHE_API PiocheStatus pioche_game_receive(PiocheGame *game, const void *PIOCHE_NULLABLE update, size_t length,
    size_t *kept, PiocheError *PIOCHE_NULLABLE error);

// The one whose knowledge the game has: a follower's seat or PIOCHE_SPECTATOR, and otherwise PIOCHE_REFEREE.
PIOCHE_API PiocheStatus pioche_game_viewer(const PiocheGame *game, int32_t *viewer, PiocheError *PIOCHE_NULLABLE error);

// ==== Bots ===========================================================================================================

// The name of a level, or NULL past the last: "random", "easy", "medium", "expert", and "ismcts", which is textbook
// search for comparison. A level may also be a step of the dial, from "skill-1" for a small child to "skill-10" for
// the expert, which takes no notice of its budget. The text is the library's, and lasts for good. A library that was
// built without bots has no levels, and answers the calls of this section and the next with PIOCHE_UNSUPPORTED.
PIOCHE_API const char *PIOCHE_NULLABLE pioche_level_name(uint32_t index);

// Makes a bot that thinks about each move for `iterations` or `time_ms`, whichever runs out first; 0 leaves that one
// unlimited. A level may bring its own iterations, as "expert@20" does, which then take the place of `iterations`.
// With iterations alone, a seed gives the same choices on every CPU and no clock is read. It is only ever given what
// the mover knows. The caller frees it. Fails with PIOCHE_UNKNOWN_LEVEL, with PIOCHE_BAD_BUDGET if both are 0 or the
// level's own number is unsound, or with PIOCHE_UNSUPPORTED for a time in WebAssembly.
PIOCHE_API PiocheStatus pioche_bot_new(const char *level, uint64_t seed, uint64_t iterations, uint32_t time_ms,
    PiocheBot *PIOCHE_NULLABLE *PIOCHE_NONNULL bot, PiocheError *PIOCHE_NULLABLE error);

// Frees a bot. NULL is fine.
PIOCHE_API void pioche_bot_free(PiocheBot *PIOCHE_NULLABLE bot);

// How many moves the bot has been asked about, by pioche_bot_choose or pioche_bot_start. Its play varies with that
// number, and it carries nothing else from one move to the next.
PIOCHE_API PiocheStatus pioche_bot_decisions(const PiocheBot *bot, uint64_t *decisions,
    PiocheError *PIOCHE_NULLABLE error);

// Sets that number, so that a new bot goes on as another with the same level, seed and budget would.
PIOCHE_API PiocheStatus pioche_bot_set_decisions(PiocheBot *bot, uint64_t decisions,
    PiocheError *PIOCHE_NULLABLE error);

// Thinks until the budget is spent, and gives a move for the seat whose turn it is. Fails with PIOCHE_GAME_OVER or
// PIOCHE_CHANCE_PENDING.
PIOCHE_API PiocheStatus pioche_bot_choose(PiocheBot *bot, const PiocheGame *game, PiocheMove *move,
    PiocheError *PIOCHE_NULLABLE error);

// Begins to think for the seat whose turn it is, and returns at once. The bot keeps what it needs, so the game may
// then be changed or freed. Fails as pioche_bot_choose does.
PIOCHE_API PiocheStatus pioche_bot_start(PiocheBot *bot, const PiocheGame *game, PiocheError *PIOCHE_NULLABLE error);

// Begins to review the moves of `seat`, each by what it knew then, with an expert's search and the whole budget. The
// bot keeps a copy of the game.
PIOCHE_API PiocheStatus pioche_bot_start_review(PiocheBot *bot, const PiocheGame *game, int32_t seat,
    PiocheError *PIOCHE_NULLABLE error);

// Thinks for up to `iterations` more; each takes well under a millisecond. `done` is 1 once the budget is spent or
// there is no more to learn. Slicing does not change the result. Fails with PIOCHE_NOT_THINKING before a start.
PIOCHE_API PiocheStatus pioche_bot_think(PiocheBot *bot, uint64_t iterations, uint32_t *done,
    PiocheError *PIOCHE_NULLABLE error);

// The best move so far, at any time after pioche_bot_start. Fails with PIOCHE_NOT_THINKING.
PIOCHE_API PiocheStatus pioche_bot_best(const PiocheBot *bot, PiocheMove *move, PiocheError *PIOCHE_NULLABLE error);

// Every legal move as it stands so far, best first. A level that does not search gives its choice 1 and the rest 0.
// Fails with PIOCHE_NOT_THINKING.
PIOCHE_API PiocheStatus pioche_bot_hints(const PiocheBot *bot, PiocheHint *PIOCHE_NULLABLE hints, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// The mistakes that the review has found so far, costliest first. Fails with PIOCHE_NOT_THINKING.
PIOCHE_API PiocheStatus pioche_bot_mistakes(const PiocheBot *bot, PiocheMistake *PIOCHE_NULLABLE mistakes,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Matches ========================================================================================================

// Plays the deals numbered from `first` once from every side: bots like `challenger` have that side, and bots like
// `opponent` all others. With budgets in iterations, neither `threads` nor splitting the deals changes the counts.
PIOCHE_API PiocheStatus pioche_bot_arena(const PiocheBot *challenger, const PiocheBot *opponent, const char *spec,
    uint64_t first, uint64_t deals, uint64_t seed, uint32_t threads, PiocheTally *tally,
    PiocheError *PIOCHE_NULLABLE error);

// A tally with its score and interval, from counts such as the sums of several matches. Fails with
// PIOCHE_BAD_ARGUMENT unless `sides` is from 2 to PIOCHE_MAX_SEATS.
PIOCHE_API PiocheStatus pioche_tally_from_counts(uint64_t wins, uint64_t draws, uint64_t losses, uint32_t sides,
    PiocheTally *tally, PiocheError *PIOCHE_NULLABLE error);

// ==== Playouts =======================================================================================================

// Plays the games numbered from `first` by random moves. A game depends only on `seed` and its number, so neither
// `threads` nor splitting the run changes the totals. Fails as pioche_game_new does, or with PIOCHE_BAD_ARGUMENT. A
// library that was built without batches answers the calls of this section with PIOCHE_UNSUPPORTED.
PIOCHE_API PiocheStatus pioche_playouts_run(const char *spec, uint64_t first, uint64_t games, uint64_t seed,
    uint32_t threads, PiochePlayouts *result, PiocheError *PIOCHE_NULLABLE error);

// The same from where `game` stands, with its true hands and stock, so it is for the referee alone. Later chance
// comes from `seed`. Fails with PIOCHE_CHANCE_PENDING in mid-move, and with PIOCHE_SECRET for a follower.
PIOCHE_API PiocheStatus pioche_game_playouts(const PiocheGame *game, uint64_t first, uint64_t games, uint64_t seed,
    uint32_t threads, PiochePlayouts *result, PiocheError *PIOCHE_NULLABLE error);

// Makes each legal move in the mover's resamples numbered from `first`, and lets `level` play every seat to the end:
// "random", "easy" or "medium". It rests on what the mover knows. The results are in the order of the moves, and too
// small a buffer is refused before any game is played. Fails as pioche_bot_choose does, or with PIOCHE_BAD_ARGUMENT.
PIOCHE_API PiocheStatus pioche_game_rollouts(const PiocheGame *game, const char *level, uint64_t first, uint64_t games,
    uint64_t seed, uint32_t threads, PiocheRollouts *PIOCHE_NULLABLE results, size_t capacity, size_t *count,
    PiocheError *PIOCHE_NULLABLE error);

// For each legal move of Tausendeins, the mover's margin in this deal if both seats see every card and play for points.
// It uses every secret, so it is for the referee alone. Fails with PIOCHE_UNSUPPORTED for another game, or while the
// host has yet to supply the stock; otherwise as pioche_game_playouts does, or with PIOCHE_GAME_OVER.
PIOCHE_API PiocheStatus pioche_game_solve(const PiocheGame *game, PiocheMargin *PIOCHE_NULLABLE margins,
    size_t capacity, size_t *count, PiocheError *PIOCHE_NULLABLE error);

// ==== Batches ========================================================================================================

// Fills in the defaults: one game, seed 0, one thread, no bots, and 100 iterations. A library that was built without
// batches answers the calls of this section with PIOCHE_UNSUPPORTED.
PIOCHE_API PiocheStatus pioche_batch_default_settings(PiocheBatchSettings *settings,
    PiocheError *PIOCHE_NULLABLE error);

// Deals every game, and lets the bots move until it is the caller's turn. The caller frees the batch. Fails with
// PIOCHE_OUT_OF_MEMORY, PIOCHE_BAD_ARGUMENT, or as pioche_game_new and pioche_bot_new do.
PIOCHE_API PiocheStatus pioche_batch_new(const char *spec, const PiocheBatchSettings *settings,
    PiocheBatch *PIOCHE_NULLABLE *PIOCHE_NONNULL batch, PiocheError *PIOCHE_NULLABLE error);

// Frees a batch, and ends its threads. NULL is fine. After a fork, the child may use or free its copy of a batch that
// no call was using.
PIOCHE_API void pioche_batch_free(PiocheBatch *PIOCHE_NULLABLE batch);

// Fills the buffers for the games as they stand. Fails with PIOCHE_BAD_ARGUMENT if a length is wrong.
PIOCHE_API PiocheStatus pioche_batch_observe(const PiocheBatch *batch, const PiocheBatchBuffers *buffers,
    PiocheError *PIOCHE_NULLABLE error);

// The same with the observation of a given seat in each game, whether it is to move or not, and at the end too.
// `length` must be the number of games. Fails with PIOCHE_BAD_SEAT.
PIOCHE_API PiocheStatus pioche_batch_observe_seats(const PiocheBatch *batch, const int32_t *PIOCHE_NULLABLE seats,
    size_t length, const PiocheBatchBuffers *buffers, PiocheError *PIOCHE_NULLABLE error);

// Makes one move in each game, lets the bots answer, and fills the buffers. A finished game ignores its move. If
// `restart` is not 0, a game that ends gives its rewards and starts again at once, so that its mask and observation are
// the new game's. If any move is illegal, no game changes, and the error's offset names the game.
PIOCHE_API PiocheStatus pioche_batch_step(PiocheBatch *batch, const PiocheMove *PIOCHE_NULLABLE moves, size_t length,
    uint32_t restart, const PiocheBatchBuffers *buffers, PiocheError *PIOCHE_NULLABLE error);

// Chooses a legal move for each game, each as likely; 0 for a finished one. `length` must be the number of games.
PIOCHE_API PiocheStatus pioche_batch_random_moves(PiocheBatch *batch, PiocheMove *PIOCHE_NULLABLE moves, size_t length,
    PiocheError *PIOCHE_NULLABLE error);

// The seed with which pioche_game_new deals, or pioche_game_resample makes, what is now game `index`. Fails with
// PIOCHE_BAD_ARGUMENT past the last, and with PIOCHE_UNSUPPORTED if the batch was made from games.
PIOCHE_API PiocheStatus pioche_batch_seed(const PiocheBatch *batch, size_t index, uint64_t *seed,
    PiocheError *PIOCHE_NULLABLE error);

// A batch with copies of `games`, which go on as the originals would, and start again from where those stood. The
// settings' `games` is not read. The caller frees the batch. Fails as pioche_batch_new does, with PIOCHE_BAD_ARGUMENT if
// the specs differ, with PIOCHE_UNSUPPORTED for host chance, and with PIOCHE_SECRET for a follower. The error's offset
// names the game.
PIOCHE_API PiocheStatus pioche_batch_from_games(const PiocheGame *PIOCHE_NULLABLE const *PIOCHE_NULLABLE games,
    size_t length, const PiocheBatchSettings *settings, PiocheBatch *PIOCHE_NULLABLE *PIOCHE_NONNULL batch,
    PiocheError *PIOCHE_NULLABLE error);

// A batch of resamples for `seat`. A game starts again as a new one. The batch has nothing that the seat does not know.
// The caller frees it. Fails as pioche_batch_new and pioche_game_resample do.
PIOCHE_API PiocheStatus pioche_batch_from_resamples(const PiocheGame *game, int32_t seat,
    const PiocheBatchSettings *settings, PiocheBatch *PIOCHE_NULLABLE *PIOCHE_NONNULL batch,
    PiocheError *PIOCHE_NULLABLE error);

// How many games it holds.
PIOCHE_API PiocheStatus pioche_batch_length(const PiocheBatch *batch, size_t *games,
    PiocheError *PIOCHE_NULLABLE error);

// A copy of game `index` as an ordinary game, with its history and future chance. The caller frees it. Fails with
// PIOCHE_BAD_ARGUMENT past the last.
PIOCHE_API PiocheStatus pioche_batch_game(const PiocheBatch *batch, size_t index,
    PiocheGame *PIOCHE_NULLABLE *PIOCHE_NONNULL game, PiocheError *PIOCHE_NULLABLE error);

// Starts the games with these indexes again, as a step with `restart` would. Fails with PIOCHE_BAD_ARGUMENT for an
// index past the last.
PIOCHE_API PiocheStatus pioche_batch_reset(PiocheBatch *batch, const size_t *PIOCHE_NULLABLE indexes, size_t length,
    PiocheError *PIOCHE_NULLABLE error);

// Makes each game of `targets` a copy of the one beside it in `sources`, as that stood before this call. A copy has the
// same history and future chance. Its random moves, its bots' luck and its next start stay its own. Fails with
// PIOCHE_BAD_ARGUMENT if the lengths differ, or for an index past the last.
PIOCHE_API PiocheStatus pioche_batch_copy_games(PiocheBatch *batch, const size_t *PIOCHE_NULLABLE sources,
    size_t sources_length, const size_t *PIOCHE_NULLABLE targets, size_t targets_length,
    PiocheError *PIOCHE_NULLABLE error);

// The batch as bytes that are the same on every CPU. They hold every secret of its games.
PIOCHE_API PiocheStatus pioche_batch_save(const PiocheBatch *batch, uint8_t *PIOCHE_NULLABLE bytes, size_t capacity,
    size_t *count, PiocheError *PIOCHE_NULLABLE error);

// Loads a batch that goes on as the saved one would. The caller frees it. Fails with PIOCHE_BAD_SAVE,
// PIOCHE_NEWER_VERSION or PIOCHE_OUT_OF_MEMORY.
PIOCHE_API PiocheStatus pioche_batch_load(const void *PIOCHE_NULLABLE bytes, size_t length,
    PiocheBatch *PIOCHE_NULLABLE *PIOCHE_NONNULL batch, PiocheError *PIOCHE_NULLABLE error);

// ==== Steppers =======================================================================================================

// pioche_game_apply, pioche_game_turn and pioche_game_legal_moves in one, for interpreters, where each call, argument
// and number to look up costs more than the move itself. It fails as pioche_game_apply does, or with
// PIOCHE_BAD_ARGUMENT; to learn why, give the move to pioche_game_check_move.
PIOCHE_API PiocheStatus pioche_stepper_apply(PiocheStepper *stepper, PiocheMove move);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#if defined(__clang__) && !defined(PIOCHE_NO_NULLABILITY)
#pragma clang assume_nonnull end
#pragma clang diagnostic pop
#endif

#endif  /* PIOCHE_H */
