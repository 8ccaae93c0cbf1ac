#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Pioche.Tests
{
    /// <summary>What C# can pass and C cannot take.</summary>
    internal static class InputTests
    {
        public static void ANumberOutOfRangeIsRefusedAndChangesNothing()
        {
            using var game = new Game("quelle-heure", 7);
            byte[] save = game.Save();
            foreach (int number in new[] { int.MinValue, -4, -1, int.MaxValue })
            {
                Check.Refused(Status.BadSeat, () => game.View(Viewer.OfSeat(number)));
                Check.Refused(Status.BadSeat, () => game.ApplyAs(number, "take 1"));
                Check.Refused(Status.BadSeat, () => game.Observation(number));
                Check.Refused(Status.MoveOutOfRange, () => game.Apply(new Move(number)));
                Check.Refused(Status.BadArgument, () => game.Events(Viewer.Spectator, number));
                Check.Refused(Status.BadArgument, () => game.Words().Zone(number));
                Check.Refused(Status.BadArgument, () => _ = game.Catalogue()[new Card(number)]);
                Check.Throws<PiocheException>(() => game.Arrange(0, new[] { number }));
            }
            Check.Same(save, game.Save());
        }

        public static void ATableAndAFollowerGoBackOnlyToBeforeAMoveThatWasMade()
        {
            Viewer me = Viewer.OfSeat(1);
            using var table = new Game("tausendeins", 7);
            table.Apply(table.LegalMoves()[0]);
            string then = table.Revision(me);
            table.Apply(table.LegalMoves()[0]);
            using Game client = Game.Follow(table.UpdateFor(me));
            foreach (Game game in new[] { table, client })
            {
                using Game earlier = game.BeforeMove(1);
                Check.Equal(then, earlier.Revision(me));
                Check.Refused(Status.BadArgument, () => game.BeforeMove(2));
                Check.Refused(Status.BadArgument, () => game.BeforeMove(-1));
            }
        }

        public static void ANegativeBudgetIsRefused()
        {
            Check.Refused(Status.BadBudget, () => _ = new Bot(Level.Expert, iterations: -1));
            Check.Refused(Status.BadBudget, () => _ = new Bot(Level.Expert, timeMs: -1));
        }

        public static void TextThatCWouldChangeIsRefused()
        {
            using var game = new Game("tausendeins");
            Check.Refused(Status.BadText, () => _ = new Game("tausendeins\0(target=0)"));
            Check.Refused(Status.BadText, () => game.Words(names: new List<string> { "\ud83e" }));
            Check.Refused(Status.TooLarge, () => game.ParseMove(new string('x', 5000)));
        }

        public static void NullAndEmptyInputAreRefused()
        {
            using var bot = new Bot(Level.Easy);
            Check.Equal("spec", Check.Throws<ArgumentNullException>(() => _ = new Game(null!)).ParamName);
            Check.Equal("game", Check.Throws<ArgumentNullException>(() => bot.Choose(null!)).ParamName);
            Check.Refused(Status.BadSave, () => Game.Load(default));
            Check.Refused(Status.BadUpdate, () => Game.Follow(default));
            Check.Refused(Status.BadRecord, () => Game.FromRecord(""));
        }

        public static void ABufferThatIsTooShortIsRefused()
        {
            using var game = new Game("tausendeins", 7);
            Check.Refused(Status.BufferTooSmall, () => game.ReadLegalMoves(new Move[7]));
            Check.Refused(Status.BufferTooSmall, () => game.ReadEvents(Viewer.Spectator, 0, default));
            Check.Throws<PiocheException>(() => game.ReadObservation(0, new float[game.ObservationSize - 1]));
        }

        public static void AViewerThatWasNeverSetSeesNoHand()
        {
            using var game = new Game("tausendeins");
            Check.Equal(true, game.View(default).Zones.SelectMany(zone => zone.Cards).All(card => card == Card.Hidden));
        }

        public static void NamesMayBeFewerThanTheSeatsButNotMore()
        {
            using var game = new Game("quelle-heure(players=3)");
            Words words = game.Words(names: new[] { null, "Zoé 🦊" });
            Check.Equal("Player 1, Zoé 🦊, Player 3", string.Join(", ", Enumerable.Range(0, 3).Select(words.Seat)));
            Check.Refused(Status.BadArgument, () => game.Words(names: new string[4]));
        }

        public static void APackFromADictionaryKeepsItsText()
        {
            const string Label = "\"cora/zones\" \\ 🦊";
            var language = new Language("es", new Dictionary<string, string> { ["suit.H"] = Label });
            Check.Equal(Label, Library.Catalogue(language)[0].SuitLabel(Suit.Hearts));
            Check.Equal("Herz", Library.Catalogue(new Language("de", Library.Phrases("de")))[0].SuitLabel(Suit.Hearts));
        }

        public static void ACultureGivesItsLanguageOrEnglish()
        {
            Check.Equal(true, Language.Of(new CultureInfo("de-CH")) == Language.German && Language.German != "fr");
            Check.Equal(Language.English, Language.Of(CultureInfo.InvariantCulture));
            Check.Refused(Status.UnknownLanguage, () => Library.Catalogue("xx"));
        }
    }
}
