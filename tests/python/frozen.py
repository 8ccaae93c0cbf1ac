"""Run by .ci/python, in an environment with PyInstaller, the package and its extras: freezes apps, and runs them."""

import subprocess
import sys
from pathlib import Path

PLAYS = """
import importlib.util
import pioche

game, bot = pioche.Game("tausendeins", seed=7), pioche.Bot("medium", seed=1)
while not game.over:
    game.apply(bot.choose(game))
optional = "numpy", "pettingzoo", "pyspiel", "rich", "PyInstaller"
print(max(game.scores) > 1000, [name for name in optional if importlib.util.find_spec(name)])
"""
BATCH = """
import importlib.util
from pioche import Batch

print(len(Batch("tausendeins", 3).random_moves()), importlib.util.find_spec("pettingzoo"))
"""
FRAMEWORKS = """
import pioche

def main():
    pioche.openspiel.register()
    print(len(pioche.pettingzoo.env("tausendeins").possible_agents))

main()
"""
COMMAND = """
from pioche.cli import main

main(["games"])
"""


def output_of(name, source, mode):
    Path(f"{name}.py").write_text(source)
    freezer = Path(sys.executable).with_name("pyinstaller")
    subprocess.run([freezer, "--log-level=ERROR", mode, f"{name}.py"], check=True)
    program = Path("dist", name) if mode == "--onefile" else Path("dist", name, name)
    return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True).stdout


for name, source, mode, expected in [
    ("folder", PLAYS, "--onedir", "True []"),
    ("file", PLAYS, "--onefile", "True []"),
    ("batch", BATCH, "--onedir", "3 None"),
    ("frameworks", FRAMEWORKS, "--onedir", "2"),
    ("command", COMMAND, "--onedir", "dog-cards"),
]:
    output = output_of(name, source, mode)
    assert expected in output, (name, output)
    print(f"Python: the frozen app '{name}' runs.")
