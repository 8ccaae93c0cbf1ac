#nullable enable

using System;
using System.Collections.Generic;

namespace Pioche
{
    // Undo, saves, records and positions.
    public sealed partial class Game
    {
        public bool CanUndo => Native.GameCanUndo(Handle) != 0;

        public bool CanRedo => Native.GameCanRedo(Handle) != 0;

        public static Game Load(ReadOnlySpan<byte> save) => new Game(Native.GameLoad(Input.Save.Copy(save)));

        public static Game FromRecord(string record) =>
            new Game(Native.GameFromRecord(Input.Record.Encode(record, nameof(record))));

        /// <summary>Plays through the bytes of a file, in UTF-8 or UTF-16.</summary>
        public static Game FromRecord(ReadOnlySpan<byte> record) =>
            new Game(Native.GameFromRecord(Input.Record.Copy(record)));

        /// <summary>The seed shuffles the cards that the position does not name, and feeds all later chance.</summary>
        public static Game FromPosition(string json, ulong seed = 0) =>
            new Game(Native.GameFromPosition(Input.Position.Encode(json, nameof(json)), seed));

        public static Game FromPosition(ReadOnlySpan<byte> json, ulong seed = 0) =>
            new Game(Native.GameFromPosition(Input.Position.Copy(json), seed));

        /// <summary>Takes back the last move, or a resigning. The same move will meet the same chance.</summary>
        public void Undo() => Native.GameUndo(Handle);

        public void Redo() => Native.GameRedo(Handle);

        /// <summary>The seats to which the last move showed a hidden card. A take-back is fair for any other.</summary>
        public IReadOnlyList<int> Revealed() => Seats.Of(Native.GameRevealed(Handle));

        /// <summary>The moves so far. Some are secret.</summary>
        public IReadOnlyList<Move> History() => Output.All<Move>(moves => Native.GameHistory(Handle, Numbers(moves)));

        /// <summary>
        /// A copy of the game as it stood before the move with this index in its history, such as a mistake's.
        /// </summary>
        public Game BeforeMove(int index) =>
            new Game(Native.GameBeforeMove(Handle, Pioche.Reason.HistoryIndex(index)));

        /// <summary>
        /// Bytes for <see cref="Load"/>, the same on every CPU. They hold every secret that it knows.
        /// </summary>
        public byte[] Save() => Output.All<byte>(bytes => Native.GameSave(Handle, bytes));

        /// <summary>The game as text that a person can read and edit. It holds every secret.</summary>
        public string Record() => Output.Text(text => Native.GameRecord(Handle, text));

        /// <summary>The whole table as JSON. It holds every secret.</summary>
        public string Position() => Output.Text(text => Native.GamePosition(Handle, text));
    }
}
