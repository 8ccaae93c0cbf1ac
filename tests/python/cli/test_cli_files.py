"""The command changes only the content of a file, and in a save, only the moves."""

import io
import os
import stat
import sys
import tempfile
from pathlib import Path

import pytest

import pioche

QUICK = "--seed", 7, "--iterations", 5
MARK = '# pioche play: {"seats": ["human:Zoé", "easy"], "language": "en"}\n'
SAVE = MARK + pioche.Game("tausendeins", 7).record()
RESUME = "play", "--resume", "game", *QUICK
ARENA = "arena", "tausendeins(target=0)", "easy", "random", "--deals", 1
SELFPLAY = "selfplay", "tausendeins(target=0)", "easy", "--games", 1, "--out", "run"
NOBODY = 65534

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
root = pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture(autouse=True)
def game(own_folder):
    Path("game").write_bytes(SAVE.encode())
    return Path("game")


def moves(name="game"):
    return list(map(str, pioche.Game.from_record(Path(name).read_bytes()).history()))


def mode(file):
    return stat.S_IMODE(os.stat(file).st_mode)


@posix
@pytest.mark.parametrize("wanted", [0o600, 0o664])
def test_a_save_keeps_its_mode_and_its_draft_is_never_more_open(command, game, monkeypatch, wanted):
    def watched(*arguments, real=os.open):
        descriptor = real(*arguments)
        if str(arguments[0]).endswith(".tmp"):
            drafts.append(mode(descriptor))
        return descriptor

    drafts = []
    game.chmod(wanted)
    monkeypatch.setattr(os, "open", watched)
    command(*RESUME, typed=["1"])
    assert moves() and mode(game) == wanted and set(drafts) == {0o600}


@posix
@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ((*ARENA, "--out", "run"), "run/results.json"),
        ((*ARENA, "--plot", "a.svg"), "a.svg"),
        (SELFPLAY, "run/dataset.json"),
    ],
)
def test_results_keep_their_mode_and_a_read_only_one_is_refused(command, arguments, name):
    command(*arguments)
    file = Path(name)
    file.write_text("mine")
    file.chmod(0o400)
    assert f"{name}: it is read-only" in command(*arguments, status=1).err and file.read_text() == "mine"
    file.chmod(0o600)
    command(*arguments)
    assert file.read_text() != "mine" and mode(file) == 0o600


def test_a_read_only_save_is_played_on_and_left_alone(command, game):
    game.chmod(0o444)
    out = command(*RESUME, typed=["1", "save game", "save copy"]).out
    assert "Not saved: cannot write game: it is read-only" in out.split("> ")[0]
    assert "read-only" in command(*RESUME, "--save", "game", status=1).err
    assert game.read_bytes() == SAVE.encode() and moves("copy")


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_save_keeps_its_links(command, link):
    link("game", "link")
    command("play", "--resume", "link", *QUICK, typed=["1", "1", "undo"])
    assert os.path.samefile("game", "link") and moves()[0] == "play 9C" and len(moves()) < 4


@posix
def test_a_pipe_is_not_replaced_by_a_file(command):
    os.mkfifo("plot.svg")
    assert "not an ordinary file" in command(*ARENA, "--plot", "plot.svg", status=1).err
    assert Path("plot.svg").is_fifo()


@root
def test_a_save_keeps_its_owner(command, game):
    os.chown(game, NOBODY, NOBODY)
    command(*RESUME, typed=["1"])
    assert moves() and (game.stat().st_uid, game.stat().st_gid) == (NOBODY, NOBODY)


@root
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o777, 0o666), (0o755, 0o666), (0o777, 0o644)])
def test_someone_elses_save_stays_theirs_and_changes_only_if_they_allow_it(process, folder_mode, file_mode):
    # Whatever the game imports is imported first, since the other user may be unable to read this Python.
    setup = f"""
        main(["play", "tausendeins(target=0)", "--seats", "easy", "easy"])
        os.setgid({NOBODY}); os.setuid({NOBODY})
    """
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game")
        file.write_bytes(SAVE.encode())
        file.chmod(file_mode)
        os.chmod(folder, folder_mode)
        process("play", "--resume", file, *QUICK, setup=setup, typed=["1"])
        assert bool(moves(file)) == (file_mode == 0o666)
        assert (file.stat().st_uid, mode(file), os.listdir(folder)) == (0, file_mode, ["game"])


def test_a_save_keeps_its_extended_attributes(command, game):
    try:
        os.setxattr(game, "user.tag", b"evening")
    except (AttributeError, OSError):
        pytest.skip("this file system has none")
    command(*RESUME, typed=["1"])
    assert moves() and os.getxattr(game, "user.tag") == b"evening"


@pytest.mark.parametrize("linked", [False, True], ids=["replaced", "written in place"])
def test_a_disk_that_fills_up_leaves_the_last_save_whole_and_is_a_failure(process, game, linked):
    if linked:
        os.link(game, "link")
    setup = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({game.stat().st_size + 3},) * 2)"
    outcome = process(*RESUME, setup=setup, typed=["1"], status=1)
    assert "Not saved" in outcome.out and "cannot write game: File too large" in outcome.err
    assert game.read_bytes() == SAVE.encode() and set(os.listdir()) <= {"game", "link"}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "start"), [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "")]
)
def test_a_save_keeps_its_comments_encoding_and_line_ends(command, game, encoding, start, newline):
    def encoded(text):
        return (start + text.replace("\n", newline)).encode(encoding)

    text = f"# Für Oma\n{MARK}GAME  tausendeins # our favourite\n\nseed 7\n# Zoé leads."
    game.write_bytes(encoded(text))
    command(*RESUME, typed=["1"])
    assert moves() and game.read_bytes() == encoded("\n".join([text, *moves(), ""]))


def test_comments_outlast_an_undo_and_a_change_of_seats(command, game):
    game.write_bytes(f"{SAVE}play 9C  # Too timid?\n# We stopped here.\n".encode())
    command(*RESUME, "--seats", "human:Bo", "easy", typed=["undo"])
    assert game.read_bytes().decode() == f"{SAVE.replace('Zoé', 'Bo')}# play 9C  # Too timid?\n# We stopped here.\n"


def test_a_position_over_several_lines_is_kept_as_written(command, game):
    position = pioche.Game.from_position(pioche.Game("tausendeins", 7).position()).record().replace(",", ",\n ")
    game.write_bytes((MARK + position).encode())
    command(*RESUME, typed=["1", "undo", "1"])
    assert moves() and game.read_bytes().startswith((MARK + position).encode())


@pytest.mark.parametrize(("edit", "status"), [("# Added meanwhile.\n", 0), ("play 9C\n", 1)])
def test_an_edit_during_the_game_is_not_lost(command, game, edit, status):
    class Editor(io.StringIO):
        def readline(self, *size):
            if not self.tell():
                game.write_bytes((SAVE + edit).encode())
            return super().readline(*size)

    err = command(*RESUME, typed=Editor("2\n"), status=status).err
    assert game.read_bytes().startswith((SAVE + edit).encode()) and moves()
    assert ("something else has changed the game" in err) == bool(status)


def test_a_persons_move_is_saved_before_the_bots_think(process):
    setup = "import pioche; pioche.Bot.choose = lambda *_: os._exit(9)"
    process(*RESUME, setup=setup, typed=["play 9C"], status=9)
    assert moves() == ["play 9C"]


def test_ctrl_c_just_after_a_save_is_written_is_not_taken_for_an_edit(process):
    setup = """
        from pioche.cli import _saves
        write = _saves.write_file
        def write_and_interrupt(path, data):
            write(path, data)
            if b"play 9C" in data:
                _saves.write_file = write
                raise KeyboardInterrupt
        _saves.write_file = write_and_interrupt
    """
    assert "Not saved" not in process(*RESUME, setup=setup, typed=["play 9C"], status=130).err
    assert moves() == ["play 9C"]


def test_a_save_may_be_named_in_two_ways_and_have_a_comment_after_its_seats(command, game):
    game.write_bytes(SAVE.replace("}\n", "}  # Sunday\n").encode())
    command(*RESUME, "--save", game.absolute(), typed=["play 9C"])
    assert moves()[0] == "play 9C" and b"}  # Sunday" in game.read_bytes()
