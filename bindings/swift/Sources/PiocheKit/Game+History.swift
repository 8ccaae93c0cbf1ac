import Foundation

extension Game {
    public var canUndo: Bool {
        get throws { try handle.use(Native.gameCanUndo) != 0 }
    }

    public var canRedo: Bool {
        get throws { try handle.use(Native.gameCanRedo) != 0 }
    }

    /// Takes back the last move, or else resigning or abandoning. The same move will meet the same chance.
    public func undo() throws { try handle.use(Native.gameUndo) }

    public func redo() throws { try handle.use(Native.gameRedo) }

    /// The seats to which the last move showed a hidden card. A take-back is fair for a seat that learnt nothing.
    public func revealed() throws -> [Int] { try seats(in: handle.use(Native.gameRevealed)) }

    /// The moves so far. Some are secret.
    public func history() throws -> [Move] { try handle.use(Native.gameHistory).map(Move.init) }

    /// A copy of the game as it stood before the move with this index in its history, such as a mistake's.
    public func beforeMove(_ index: Int) throws -> Game {
        try Game(owning: handle.use { try Native.gameBeforeMove($0, index) })
    }

    /// Bytes for `load` that are the same on every CPU. They hold every secret that it knows.
    public func save() throws -> Data { try Data(handle.use(Native.gameSave)) }

    public static func load(_ save: Data) throws -> Game { try Game(owning: Native.gameLoad(save)) }

    /// The game as text that a person can read and edit. It holds every secret.
    public func record() throws -> String { try handle.use(Native.gameRecord) }

    /// Plays a record through.
    public convenience init(record: String) throws { try self.init(record: Data(record.utf8)) }

    /// The same from a file in UTF-8 or UTF-16.
    public convenience init(record: Data) throws { try self.init(owning: Native.gameFromRecord(record)) }

    /// The whole table as JSON. It holds every secret.
    public func position() throws -> String { try handle.use(Native.gamePosition) }

    /// Starts from a position. `seed` shuffles the cards that it does not name, and feeds all later chance.
    public convenience init(position: String, seed: UInt64 = 0) throws {
        try self.init(position: Data(position.utf8), seed: seed)
    }

    /// The same from a file in UTF-8 or UTF-16.
    public convenience init(position: Data, seed: UInt64 = 0) throws {
        try self.init(owning: Native.gameFromPosition(position, seed))
    }
}
