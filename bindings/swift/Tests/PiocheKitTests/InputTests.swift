import Foundation
import PiocheKit
import XCTest

/// What Swift can pass and C cannot take. A trap here would end the app.
final class InputTests: XCTestCase {
    func testANumberThatDoesNotFitIsRefusedAndChangesNothing() throws {
        let game = try Game("quelle-heure", seed: 7)
        let (save, words, move) = try (game.save(), game.words(), game.legalMoves()[0])
        for number in [Int.min, -1, -4, 1 << 32, Int.max] {
            assertRefused(.badSeat, try game.view(for: .seat(number)))
            assertRefused(.badSeat, try game.apply(move, as: number))
            assertRefused(.badSeat, try game.observation(seat: number))
            assertRefused(.badSeat, try game.resign(seat: number))
            assertRefused(.moveOutOfRange, try game.apply(Move(number: number)))
            assertRefused(.badArgument, try game.events(for: .spectator, from: number))
            XCTAssertThrowsError(try game.arrange(seat: 0, order: [number]))
            XCTAssertThrowsError(try game.aim(Card(number: number), from: Spot(zone: number), to: Spot(zone: 0)))
            XCTAssertThrowsError(try words.zone(number))
            XCTAssertThrowsError(try words.event(number, for: .spectator))
            XCTAssertNil(try game.catalogue()[Card(number: number)])
        }
        XCTAssertEqual(try game.save(), save)
    }

    func testATableAndAFollowerGoBackOnlyToBeforeAMoveThatWasMade() throws {
        let table = try Game("tausendeins", seed: 7)
        try table.apply(table.legalMoves()[0])
        let then = try table.view(for: .seat(1))
        try table.apply(table.legalMoves()[0])
        for game in try [table, Game.follow(table.update(for: .seat(1)))] {
            XCTAssertEqual(try game.beforeMove(1).view(for: .seat(1)), then)
            for index in [2, -1, Int.max] { assertRefused(.badArgument, try game.beforeMove(index)) }
        }
    }

    func testANegativeCursorIsNamedAsItWasGiven() throws {
        XCTAssertThrowsError(try Game("tausendeins").events(for: .spectator, from: -1)) {
            XCTAssertEqual(($0 as? PiocheError)?.message, "cursor cannot be -1")
        }
    }

    func testANegativeBudgetIsRefused() {
        assertRefused(.badBudget, try Bot(.expert, iterations: -1))
        assertRefused(.badBudget, try Bot(.expert, timeMs: -1))
    }

    func testANulDoesNotCutATextShort() throws {
        assertRefused(.badText, try Game("tausendeins\0(target=0)"))
        assertRefused(.badText, try Game("tausendeins").words(names: ["An\0na"]))
    }

    func testEmptyDataIsRefusedByTheEngine() {
        assertRefused(.badSave, try Game.load(Data()))
        assertRefused(.badUpdate, try Game.follow(Data()))
        assertRefused(.badRecord, try Game(record: ""))
    }

    func testASliceOfDataIsReadFromItsOwnStart() throws {
        let save = try Game("dog-cards", seed: 3).save()
        XCTAssertEqual(try Game.load((Data([1, 2, 3]) + save).dropFirst(3)).save(), save)
    }

    func testNamesMayBeFewerThanTheSeatsButNotMore() throws {
        let game = try Game("quelle-heure(players=3)")
        let words = try game.words(names: ["", "Zoé 🦊"])
        XCTAssertEqual(try (0..<3).map(words.seat), ["Player 1", "Zoé 🦊", "Player 3"])
        assertRefused(.badArgument, try game.words(names: ["a", "b", "c", "d"]))
    }

    func testAPackFromADictionaryKeepsItsText() throws {
        let language = try Language("es", phrases: ["suit.H": "\"cora/zones\" \\ 🦊"])
        XCTAssertEqual(try Game("tausendeins").catalogue(language: language).label(Suit.hearts), "\"cora/zones\" \\ 🦊")
        XCTAssertEqual(try language.phrases()["suit.S"], "spades")
    }

    func testTheFirstLanguageThatIsBuiltInIsPreferred() {
        XCTAssertEqual(try Language("DE-ch"), .german)
        assertRefused(.unknownLanguage, try Language("pt", phrases: [:], fallback: Language("es", phrases: [:])))
        XCTAssertEqual(Language(preferring: ["fil", "de-CH", "fr"]), .german)
        XCTAssertEqual(Language(preferring: []), .english)
        assertRefused(.unknownLanguage, try Language("xx"))
    }

    func testAStatusCanBeCaught() throws {
        do {
            try Game("tausendeins", seed: 7).checkTurn(seat: 1)
            XCTFail("seat 1 does not lead")
        } catch Status.notYourTurn {}
    }

    func testAKindFromALaterEngineIsAValueToo() {
        XCTAssertEqual("\(Zone.Kind(rawValue: 99)) \(Zone.Kind.hand)", "99 hand")
    }
}
