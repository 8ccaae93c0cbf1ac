// Made by `make abi` from src/ffi; do not edit.
// swift-format-ignore-file

import Foundation
internal import Pioche

extension Status: CustomStringConvertible {
    /// A pointer that is needed is NULL.
    public static let nullPointer = Self(rawValue: 1)
    /// The buffer is too small.
    public static let bufferTooSmall = Self(rawValue: 2)
    /// The text is not valid UTF-8 or UTF-16.
    public static let badText = Self(rawValue: 3)
    /// The spec is not of the form name(option=value,...).
    public static let badSpec = Self(rawValue: 4)
    /// There is no such game.
    public static let unknownGame = Self(rawValue: 5)
    /// The game has no such option.
    public static let unknownOption = Self(rawValue: 6)
    /// An option cannot have that value.
    public static let badOptionValue = Self(rawValue: 7)
    /// An option is given twice.
    public static let duplicateOption = Self(rawValue: 8)
    /// The text is not a move of this game.
    public static let badNotation = Self(rawValue: 9)
    /// The game has no move with that number.
    public static let moveOutOfRange = Self(rawValue: 10)
    /// The rules do not allow that move now.
    public static let illegalMove = Self(rawValue: 11)
    /// The game is over.
    public static let gameOver = Self(rawValue: 12)
    /// The text is not valid JSON.
    public static let badJson = Self(rawValue: 13)
    /// The position is not sound.
    public static let badPosition = Self(rawValue: 14)
    /// The game has no such seat.
    public static let badSeat = Self(rawValue: 15)
    /// It is another seat's turn.
    public static let notYourTurn = Self(rawValue: 16)
    /// An argument is out of range.
    public static let badArgument = Self(rawValue: 17)
    /// A struct's size field is not set to its size.
    public static let badStructSize = Self(rawValue: 18)
    /// There is nothing to take back.
    public static let nothingToUndo = Self(rawValue: 19)
    /// There is no move to make again.
    public static let nothingToRedo = Self(rawValue: 20)
    /// The save is damaged, or is not a save.
    public static let badSave = Self(rawValue: 21)
    /// It was written by a newer version of Pioche.
    public static let newerVersion = Self(rawValue: 22)
    /// The record cannot be read.
    public static let badRecord = Self(rawValue: 23)
    /// The game is waiting for a chance outcome from the host.
    public static let chancePending = Self(rawValue: 24)
    /// The game is not waiting for a chance outcome.
    public static let noChancePending = Self(rawValue: 25)
    /// That chance outcome is not on offer.
    public static let badOutcome = Self(rawValue: 26)
    /// There is no such language.
    public static let unknownLanguage = Self(rawValue: 27)
    /// There is no such level of bot.
    public static let unknownLevel = Self(rawValue: 28)
    /// The budget allows no thinking.
    public static let badBudget = Self(rawValue: 29)
    /// The bot has not been given a game to think about.
    public static let notThinking = Self(rawValue: 30)
    /// The input is beyond a documented limit.
    public static let tooLarge = Self(rawValue: 31)
    /// There is not enough memory.
    public static let outOfMemory = Self(rawValue: 32)
    /// This game or platform cannot do that.
    public static let unsupported = Self(rawValue: 33)
    /// Pioche met a bug of its own, and the handle is now broken.
    public static let panic = Self(rawValue: 34)
    /// The handle was broken by an earlier panic, and can only be freed.
    public static let broken = Self(rawValue: 35)
    /// The move was made for a revision that is not the seat's present one.
    public static let stale = Self(rawValue: 36)
    /// A follower has only what its own viewer may see.
    public static let secret = Self(rawValue: 37)
    /// A follower changes only by receiving updates.
    public static let readOnly = Self(rawValue: 38)
    /// The update is damaged, or is for another viewer or spec.
    public static let badUpdate = Self(rawValue: 39)
    /// The update does not continue from what the follower has.
    public static let outOfStep = Self(rawValue: 40)
    /// A phrase has an unknown key or placeholder, or is not a sound template.
    public static let badPhrases = Self(rawValue: 41)

    private static let names = [
        1: "null_pointer",
        2: "buffer_too_small",
        3: "bad_text",
        4: "bad_spec",
        5: "unknown_game",
        6: "unknown_option",
        7: "bad_option_value",
        8: "duplicate_option",
        9: "bad_notation",
        10: "move_out_of_range",
        11: "illegal_move",
        12: "game_over",
        13: "bad_json",
        14: "bad_position",
        15: "bad_seat",
        16: "not_your_turn",
        17: "bad_argument",
        18: "bad_struct_size",
        19: "nothing_to_undo",
        20: "nothing_to_redo",
        21: "bad_save",
        22: "newer_version",
        23: "bad_record",
        24: "chance_pending",
        25: "no_chance_pending",
        26: "bad_outcome",
        27: "unknown_language",
        28: "unknown_level",
        29: "bad_budget",
        30: "not_thinking",
        31: "too_large",
        32: "out_of_memory",
        33: "unsupported",
        34: "panic",
        35: "broken",
        36: "stale",
        37: "secret",
        38: "read_only",
        39: "bad_update",
        40: "out_of_step",
        41: "bad_phrases",
    ]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension Suit: CustomStringConvertible {
    public static let clubs = Self(rawValue: 0)
    public static let spades = Self(rawValue: 1)
    public static let hearts = Self(rawValue: 2)
    public static let diamonds = Self(rawValue: 3)

    private static let names = [0: "clubs", 1: "spades", 2: "hearts", 3: "diamonds"]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension Colour: CustomStringConvertible {
    public static let black = Self(rawValue: 0)
    public static let red = Self(rawValue: 1)
    public static let blue = Self(rawValue: 2)

    private static let names = [0: "black", 1: "red", 2: "blue"]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension Zone.Kind: CustomStringConvertible {
    public static let hand = Self(rawValue: 0)
    public static let stock = Self(rawValue: 1)
    public static let discard = Self(rawValue: 2)
    public static let trick = Self(rawValue: 3)
    public static let won = Self(rawValue: 4)
    public static let row = Self(rawValue: 5)
    public static let market = Self(rawValue: 6)
    public static let box = Self(rawValue: 7)
    public static let taken = Self(rawValue: 8)

    private static let names = [
        0: "hand",
        1: "stock",
        2: "discard",
        3: "trick",
        4: "won",
        5: "row",
        6: "market",
        7: "box",
        8: "taken",
    ]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension Zone.Layout: CustomStringConvertible {
    /// A zone's cards are stacked, top first.
    public static let pile = Self(rawValue: 0)
    /// They are spread like a hand.
    public static let fan = Self(rawValue: 1)
    /// They lie side by side, growing from the left.
    public static let run = Self(rawValue: 2)
    /// They lie on fixed places, any of which may be empty.
    public static let slots = Self(rawValue: 3)

    private static let names = [0: "pile", 1: "fan", 2: "run", 3: "slots"]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension Fact.Kind: CustomStringConvertible {
    /// The zone holds at least `number` of the card.
    public static let atLeast = Self(rawValue: 0)
    /// The zone holds at most `number` of the card.
    public static let atMost = Self(rawValue: 1)
    /// The card lies at index `number` of the zone.
    public static let at = Self(rawValue: 2)

    private static let names = [0: "at_least", 1: "at_most", 2: "at"]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension ChanceRequest.Kind: CustomStringConvertible {
    /// The outcome is the card that comes next.
    public static let card = Self(rawValue: 0)
    /// The outcome is the index at which a card enters a hand or, with no zone, falls among the cards of the deal.
    public static let place = Self(rawValue: 1)

    private static let names = [0: "card", 1: "place"]

    /// Its name as in the engine's JSON, or its number if it is newer than this package.
    public var description: String { Self.names[rawValue] ?? String(rawValue) }
}

extension Pioche.PiocheError {
    var ruleText: String { withUnsafeBytes(of: rule, readText) }
    var messageText: String { withUnsafeBytes(of: message, readText) }
}

extension PiocheCatalogueGame {
    var nameText: String { withUnsafeBytes(of: name, readText) }
    var titleText: String { withUnsafeBytes(of: title, readText) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheChoice {
    var nameText: String { withUnsafeBytes(of: name, readText) }
    var labelText: String { withUnsafeBytes(of: label, readText) }
}

extension PiocheCatalogueOption {
    var nameText: String { withUnsafeBytes(of: name, readText) }
    var labelText: String { withUnsafeBytes(of: label, readText) }
    var choicesArray: [PiocheChoice] { withUnsafeBytes(of: choices, readArray) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheCatalogueCard {
    var nameText: String { withUnsafeBytes(of: name, readText) }
    var rankText: String { withUnsafeBytes(of: rank, readText) }
    var faceText: String { withUnsafeBytes(of: face, readText) }
    var labelText: String { withUnsafeBytes(of: label, readText) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheGameInfo {
    var teamsArray: [UInt32] { withUnsafeBytes(of: teams, readArray) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheResult {
    var scoresArray: [Int32] { withUnsafeBytes(of: scores, readArray) }
    var endingText: String { withUnsafeBytes(of: ending, readText) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheAction {
    var verbText: String { withUnsafeBytes(of: verb, readText) }
}

extension PiocheZone {
    var groupsArray: [UInt32] { withUnsafeBytes(of: groups, readArray) }
}

extension PiocheView {
    var phaseText: String { withUnsafeBytes(of: phase, readText) }
    var endingText: String { withUnsafeBytes(of: ending, readText) }
    var scoresArray: [Int32] { withUnsafeBytes(of: scores, readArray) }
    var pointsArray: [Int32] { withUnsafeBytes(of: points, readArray) }
    var meldsArray: [PiocheMeld] { withUnsafeBytes(of: melds, readArray) }
    var zonesArray: [PiocheZone] { withUnsafeBytes(of: zones, readArray) }
    var cardsArray: [Int32] { withUnsafeBytes(of: cards, readArray) }
    var factsArray: [PiocheFact] { withUnsafeBytes(of: facts, readArray) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiochePart {
    var nameText: String { withUnsafeBytes(of: name, readText) }
}

extension PiocheEvent {
    var wordText: String { withUnsafeBytes(of: word, readText) }
}

extension PiocheReason {
    var codeText: String { withUnsafeBytes(of: code, readText) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheRefusal {
    var codeText: String { withUnsafeBytes(of: code, readText) }
    var cardNameText: String { withUnsafeBytes(of: card_name, readText) }
    var otherCardNameText: String { withUnsafeBytes(of: other_card_name, readText) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

extension PiocheDeal {
    var cardPointsArray: [Int32] { withUnsafeBytes(of: card_points, readArray) }
    var meldPointsArray: [Int32] { withUnsafeBytes(of: meld_points, readArray) }
    var totalsArray: [Int32] { withUnsafeBytes(of: totals, readArray) }
    var meldsArray: [PiocheMeld] { withUnsafeBytes(of: melds, readArray) }
}

extension PiocheChance {
    var outcomesArray: [UInt32] { withUnsafeBytes(of: outcomes, readArray) }
    var weightsArray: [UInt32] { withUnsafeBytes(of: weights, readArray) }
    static func sized() -> Self {
        var blank = Self()
        blank.size = UInt32(MemoryLayout<Self>.stride)
        return blank
    }
}

/// The calls of pioche.h that can fail, without the prefix.
enum Native {
    static func catalogueGame(_ game: Int, _ language: String?) throws -> PiocheCatalogueGame {
        let game: UInt32 = try narrow(game, "game", .badArgument)
        try checkText(language, "language")
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_catalogue_game(game, language, out, error)
        }
    }

    static func catalogueOption(_ game: Int, _ option: Int, _ language: String?) throws -> PiocheCatalogueOption {
        let game: UInt32 = try narrow(game, "game", .badArgument)
        let option: UInt32 = try narrow(option, "option", .badArgument)
        try checkText(language, "language")
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_catalogue_option(game, option, language, out, error)
        }
    }

    static func catalogueCard(_ game: Int, _ card: Int, _ language: String?) throws -> PiocheCatalogueCard {
        let game: UInt32 = try narrow(game, "game", .badArgument)
        let card: UInt32 = try narrow(card, "card", .badArgument)
        try checkText(language, "language")
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_catalogue_card(game, card, language, out, error)
        }
    }

    static func cataloguePhrase(_ game: Int, _ key: String, _ language: String?) throws -> String {
        let game: UInt32 = try narrow(game, "game", .badArgument)
        try checkText(key, "key")
        try checkText(language, "language")
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_catalogue_phrase(game, key, language, out, capacity, count, error)
        }
    }

    static func gameNew(_ spec: String, _ seed: UInt64) throws -> OpaquePointer {
        try checkText(spec, "spec")
        try checkStack(.plain)
        return try newHandle { out, error in
            pioche_game_new(spec, seed, out, error)
        }
    }

    static func gameFromPosition(_ json: Data, _ seed: UInt64) throws -> OpaquePointer {
        try checkStack(.plain)
        return try newHandle { out, error in
            json.withUnsafeBytes { json in
                pioche_game_from_position(json.start, json.count, seed, out, error)
            }
        }
    }

    static func gameCopy(_ game: OpaquePointer) throws -> OpaquePointer {
        try checkStack(.plain)
        return try newHandle { out, error in
            pioche_game_copy(game, out, error)
        }
    }

    static func gameSpec(_ game: OpaquePointer) throws -> String {
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_game_spec(game, out, capacity, count, error)
        }
    }

    static func gameInfo(_ game: OpaquePointer) throws -> PiocheGameInfo {
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_game_info(game, out, error)
        }
    }

    static func gameTurn(_ game: OpaquePointer) throws -> Int32 {
        try checkStack(.plain)
        return try output(.init()) { out, _ in
            pioche_game_turn(game, out)
        }
    }

    static func gameLegalMoves(_ game: OpaquePointer) throws -> [UInt32] {
        try checkStack(.plain)
        return try buffer { out, capacity, count, _ in
            pioche_game_legal_moves(game, out, capacity, count)
        }
    }

    static func gameApply(_ game: OpaquePointer, _ move: Int) throws {
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        try checkStack(.plain)
        try run { error in
            pioche_game_apply(game, move, error)
        }
    }

    static func gameApplyAs(_ game: OpaquePointer, _ seat: Int, _ move: Int) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        try checkStack(.plain)
        try run { error in
            pioche_game_apply_as(game, seat, move, error)
        }
    }

    static func gameArrange(_ game: OpaquePointer, _ seat: Int, _ order: [Int]) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        let order: [UInt32] = try order.map { try narrow($0, "order", .badArgument) }
        try checkStack(.plain)
        try run { error in
            pioche_game_arrange(game, seat, order, order.count, error)
        }
    }

    static func gameResign(_ game: OpaquePointer, _ seat: Int) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkStack(.plain)
        try run { error in
            pioche_game_resign(game, seat, error)
        }
    }

    static func gameAbandon(_ game: OpaquePointer) throws {
        try checkStack(.plain)
        try run { error in
            pioche_game_abandon(game, error)
        }
    }

    static func gameResult(_ game: OpaquePointer) throws -> PiocheResult {
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_game_result(game, out, error)
        }
    }

    static func gamePosition(_ game: OpaquePointer) throws -> String {
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_game_position(game, out, capacity, count, error)
        }
    }

    static func gameNotation(_ game: OpaquePointer, _ move: Int) throws -> String {
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_game_notation(game, move, out, capacity, count, error)
        }
    }

    static func gameParseMove(_ game: OpaquePointer, _ notation: String) throws -> UInt32 {
        try checkText(notation, "notation")
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_parse_move(game, notation, out, error)
        }
    }

    static func gameAction(_ game: OpaquePointer, _ seat: Int, _ move: Int) throws -> PiocheAction {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_action(game, seat, move, out, error)
        }
    }

    static func gameCheckTurn(_ game: OpaquePointer, _ seat: Int) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkStack(.plain)
        try run { error in
            pioche_game_check_turn(game, seat, error)
        }
    }

    static func gameReadMove(
        _ game: OpaquePointer, _ notation: String, _ language: String?, _ names: [String]
    ) throws -> UInt32 {
        try checkText(notation, "notation")
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try output(.init()) { out, error in
            withNames(names) { names in
                pioche_game_read_move(game, notation, language, names, out, error)
            }
        }
    }

    static func gameAim(
        _ game: OpaquePointer, _ card: Int, _ fromZone: Int, _ fromIndex: Int, _ toZone: Int, _ toIndex: Int, _ language: String?
    ) throws -> UInt32 {
        let card: Int32 = try narrow(card, "card", .badArgument)
        let fromZone: Int32 = try narrow(fromZone, "fromZone", .badArgument)
        let fromIndex: Int32 = try narrow(fromIndex, "fromIndex", .badArgument)
        let toZone: Int32 = try narrow(toZone, "toZone", .badArgument)
        let toIndex: Int32 = try narrow(toIndex, "toIndex", .badArgument)
        try checkText(language, "language")
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_aim(game, card, fromZone, fromIndex, toZone, toIndex, language, out, error)
        }
    }

    static func gameParseCard(_ game: OpaquePointer, _ name: String, _ language: String?) throws -> Int32 {
        try checkText(name, "name")
        try checkText(language, "language")
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_parse_card(game, name, language, out, error)
        }
    }

    static func gameView(_ game: OpaquePointer, _ viewer: Int) throws -> PiocheView {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_game_view(game, viewer, out, error)
        }
    }

    static func gameResample(_ game: OpaquePointer, _ seat: Int, _ seed: UInt64) throws -> OpaquePointer {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkStack(.plain)
        return try newHandle { out, error in
            pioche_game_resample(game, seat, seed, out, error)
        }
    }

    static func gameObservation(_ game: OpaquePointer, _ seat: Int, _ length: Int) throws -> [Float] {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkStack(.plain)
        return try array(length) { out, error in
            pioche_game_observation(game, seat, out, length, error)
        }
    }

    static func gameObservationPart(_ game: OpaquePointer, _ index: Int) throws -> PiochePart {
        let index: UInt32 = try narrow(index, "index", .badArgument)
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_observation_part(game, index, out, error)
        }
    }

    static func gameEventCount(_ game: OpaquePointer, _ viewer: Int) throws -> Int {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_event_count(game, viewer, out, error)
        }
    }

    static func gameEvents(_ game: OpaquePointer, _ viewer: Int, _ cursor: Int) throws -> [PiocheEvent] {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        let _: UInt = try narrow(cursor, "cursor", .badArgument)
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_game_events(game, viewer, cursor, out, capacity, count, error)
        }
    }

    static func gameSeatText(
        _ game: OpaquePointer, _ seat: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_seat_text(game, seat, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameZoneText(
        _ game: OpaquePointer, _ zone: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let zone: Int32 = try narrow(zone, "zone", .badArgument)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_zone_text(game, zone, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameMoveText(
        _ game: OpaquePointer, _ seat: Int, _ move: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_move_text(game, seat, move, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameEventText(
        _ game: OpaquePointer, _ viewer: Int, _ number: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        let _: UInt = try narrow(number, "number", .badArgument)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_event_text(game, viewer, number, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameFactText(
        _ game: OpaquePointer, _ viewer: Int, _ index: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        let index: UInt32 = try narrow(index, "index", .badArgument)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_fact_text(game, viewer, index, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameStatusText(
        _ game: OpaquePointer, _ viewer: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_status_text(game, viewer, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameHowToPlay(_ game: OpaquePointer, _ language: String?) throws -> String {
        try checkText(language, "language")
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_game_how_to_play(game, language, out, capacity, count, error)
        }
    }

    static func gameViewText(
        _ game: OpaquePointer, _ viewer: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_view_text(game, viewer, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameViewJson(
        _ game: OpaquePointer, _ viewer: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_view_json(game, viewer, language, names, out, capacity, count, error)
            }
        }
    }

    static func gameEventsJson(
        _ game: OpaquePointer, _ viewer: Int, _ cursor: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        let _: UInt = try narrow(cursor, "cursor", .badArgument)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_events_json(game, viewer, cursor, language, names, out, capacity, count, error)
            }
        }
    }

    static func languagePhrases(_ language: String?) throws -> String {
        try checkText(language, "language")
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_language_phrases(language, out, capacity, count, error)
        }
    }

    static func languagePack(_ code: String, _ phrases: Data, _ fallback: String?) throws -> String {
        try checkText(code, "code")
        try checkText(fallback, "fallback")
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            phrases.withUnsafeBytes { phrases in
                pioche_language_pack(code, phrases.start, phrases.count, fallback, out, capacity, count, error)
            }
        }
    }

    static func gameReason(_ game: OpaquePointer, _ move: Int, _ at: Int) throws -> PiocheReason {
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        let at: Int32 = try narrow(at, "at", .badArgument)
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_game_reason(game, move, at, out, error)
        }
    }

    static func gameReasonText(
        _ game: OpaquePointer, _ move: Int, _ at: Int, _ language: String?, _ names: [String]
    ) throws -> String {
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        let at: Int32 = try narrow(at, "at", .badArgument)
        try checkText(language, "language")
        try checkNames(names)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withNames(names) { names in
                pioche_game_reason_text(game, move, at, language, names, out, capacity, count, error)
            }
        }
    }

    static func errorText(
        _ failure: Pioche.PiocheError, _ language: String?, _ names: [String], _ seats: Int
    ) throws -> String {
        try checkText(language, "language")
        try checkNames(names)
        let seats: UInt32 = try narrow(seats, "seats", .badArgument)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            withUnsafePointer(to: failure) { failure in
                withNames(names) { names in
                    pioche_error_text(failure, language, names, seats, out, capacity, count, error)
                }
            }
        }
    }

    static func errorRefusal(_ failure: Pioche.PiocheError) throws -> PiocheRefusal {
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            withUnsafePointer(to: failure) { failure in
                pioche_error_refusal(failure, out, error)
            }
        }
    }

    static func gameScoreSheet(_ game: OpaquePointer) throws -> [PiocheDeal] {
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_game_score_sheet(game, out, capacity, count, error)
        }
    }

    static func gameUndo(_ game: OpaquePointer) throws {
        try checkStack(.plain)
        try run { error in
            pioche_game_undo(game, error)
        }
    }

    static func gameRedo(_ game: OpaquePointer) throws {
        try checkStack(.plain)
        try run { error in
            pioche_game_redo(game, error)
        }
    }

    static func gameCanUndo(_ game: OpaquePointer) throws -> UInt32 {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_can_undo(game, out, error)
        }
    }

    static func gameCanRedo(_ game: OpaquePointer) throws -> UInt32 {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_can_redo(game, out, error)
        }
    }

    static func gameRevealed(_ game: OpaquePointer) throws -> UInt32 {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_revealed(game, out, error)
        }
    }

    static func gameHistory(_ game: OpaquePointer) throws -> [UInt32] {
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_game_history(game, out, capacity, count, error)
        }
    }

    static func gameBeforeMove(_ game: OpaquePointer, _ index: Int) throws -> OpaquePointer {
        let _: UInt = try narrow(index, "index", .badArgument)
        try checkStack(.plain)
        return try newHandle { out, error in
            pioche_game_before_move(game, index, out, error)
        }
    }

    static func gameSave(_ game: OpaquePointer) throws -> [UInt8] {
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_game_save(game, out, capacity, count, error)
        }
    }

    static func gameLoad(_ bytes: Data) throws -> OpaquePointer {
        try checkStack(.plain)
        return try newHandle { out, error in
            bytes.withUnsafeBytes { bytes in
                pioche_game_load(bytes.start, bytes.count, out, error)
            }
        }
    }

    static func gameRecord(_ game: OpaquePointer) throws -> String {
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_game_record(game, out, capacity, count, error)
        }
    }

    static func gameFromRecord(_ record: Data) throws -> OpaquePointer {
        try checkStack(.plain)
        return try newHandle { out, error in
            record.withUnsafeBytes { record in
                pioche_game_from_record(record.start, record.count, out, error)
            }
        }
    }

    static func gameNewWithHostChance(_ spec: String) throws -> OpaquePointer {
        try checkText(spec, "spec")
        try checkStack(.plain)
        return try newHandle { out, error in
            pioche_game_new_with_host_chance(spec, out, error)
        }
    }

    static func gameFromPositionWithHostChance(_ json: Data) throws -> OpaquePointer {
        try checkStack(.plain)
        return try newHandle { out, error in
            json.withUnsafeBytes { json in
                pioche_game_from_position_with_host_chance(json.start, json.count, out, error)
            }
        }
    }

    static func gameChanceRequest(_ game: OpaquePointer) throws -> PiocheChance {
        try checkStack(.plain)
        return try output(.sized()) { out, error in
            pioche_game_chance_request(game, out, error)
        }
    }

    static func gameSupplyChance(_ game: OpaquePointer, _ outcome: Int) throws {
        let outcome: UInt32 = try narrow(outcome, "outcome", .badOutcome)
        try checkStack(.plain)
        try run { error in
            pioche_game_supply_chance(game, outcome, error)
        }
    }

    static func gameRetractChance(_ game: OpaquePointer) throws {
        try checkStack(.plain)
        try run { error in
            pioche_game_retract_chance(game, error)
        }
    }

    static func gameRevision(_ game: OpaquePointer, _ viewer: Int) throws -> String {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkStack(.plain)
        return try textBuffer { out, capacity, count, error in
            pioche_game_revision(game, viewer, out, capacity, count, error)
        }
    }

    static func gameCheckRevision(_ game: OpaquePointer, _ seat: Int, _ revision: String) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkText(revision, "revision")
        try checkStack(.plain)
        try run { error in
            pioche_game_check_revision(game, seat, revision, error)
        }
    }

    static func gameApplyAtRevision(_ game: OpaquePointer, _ seat: Int, _ move: Int, _ revision: String) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        let move: UInt32 = try narrow(move, "move", .moveOutOfRange)
        try checkText(revision, "revision")
        try checkStack(.plain)
        try run { error in
            pioche_game_apply_at_revision(game, seat, move, revision, error)
        }
    }

    static func gameUpdateFor(_ game: OpaquePointer, _ viewer: Int, _ since: String?) throws -> [UInt8] {
        let viewer: Int32 = try narrow(viewer, "viewer", .badSeat)
        try checkText(since, "since")
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_game_update_for(game, viewer, since, out, capacity, count, error)
        }
    }

    static func gameFollow(_ update: Data) throws -> OpaquePointer {
        try checkStack(.plain)
        return try newHandle { out, error in
            update.withUnsafeBytes { update in
                pioche_game_follow(update.start, update.count, out, error)
            }
        }
    }

    static func gameReceive(_ game: OpaquePointer, _ update: Data) throws -> Int {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            update.withUnsafeBytes { update in
                pioche_game_receive(game, update.start, update.count, out, error)
            }
        }
    }

    static func gameViewer(_ game: OpaquePointer) throws -> Int32 {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_game_viewer(game, out, error)
        }
    }

    static func botNew(_ level: String, _ seed: UInt64, _ iterations: Int, _ timeMs: Int) throws -> OpaquePointer {
        try checkText(level, "level")
        let iterations: UInt64 = try narrow(iterations, "iterations", .badBudget)
        let timeMs: UInt32 = try narrow(timeMs, "timeMs", .badBudget)
        try checkStack(.plain)
        return try newHandle { out, error in
            pioche_bot_new(level, seed, iterations, timeMs, out, error)
        }
    }

    static func botDecisions(_ bot: OpaquePointer) throws -> UInt64 {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_bot_decisions(bot, out, error)
        }
    }

    static func botSetDecisions(_ bot: OpaquePointer, _ decisions: UInt64) throws {
        try checkStack(.thinking)
        try run { error in
            pioche_bot_set_decisions(bot, decisions, error)
        }
    }

    static func botStart(_ bot: OpaquePointer, _ game: OpaquePointer) throws {
        try checkStack(.thinking)
        try run { error in
            pioche_bot_start(bot, game, error)
        }
    }

    static func botStartReview(_ bot: OpaquePointer, _ game: OpaquePointer, _ seat: Int) throws {
        let seat: Int32 = try narrow(seat, "seat", .badSeat)
        try checkStack(.thinking)
        try run { error in
            pioche_bot_start_review(bot, game, seat, error)
        }
    }

    static func botThink(_ bot: OpaquePointer, _ iterations: Int) throws -> UInt32 {
        let iterations: UInt64 = try narrow(iterations, "iterations", .badBudget)
        try checkStack(.thinking)
        return try output(.init()) { out, error in
            pioche_bot_think(bot, iterations, out, error)
        }
    }

    static func botBest(_ bot: OpaquePointer) throws -> UInt32 {
        try checkStack(.plain)
        return try output(.init()) { out, error in
            pioche_bot_best(bot, out, error)
        }
    }

    static func botHints(_ bot: OpaquePointer) throws -> [PiocheHint] {
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_bot_hints(bot, out, capacity, count, error)
        }
    }

    static func botMistakes(_ bot: OpaquePointer) throws -> [PiocheMistake] {
        try checkStack(.plain)
        return try buffer { out, capacity, count, error in
            pioche_bot_mistakes(bot, out, capacity, count, error)
        }
    }
}
