"""The Makefile on machines other than this one. Nothing is built: cargo is a stand-in, or make only prints."""

import os

from support import Project, attempt, run

EVERYDAY = ["run", "test", "install"]


class Makefile(Project):
    def test_only_the_builds_for_ios_see_its_deployment_target(self):
        if "IPHONEOS_DEPLOYMENT_TARGET" in os.environ:
            self.skipTest("the environment has one of its own")
        self.assertNotIn("IPHONEOS", run("make", "library", "CARGO=env; true"))
        self.assertNotIn("IPHONEOS", run("make", "-n", "android", *EVERYDAY))
        self.assertIn("IPHONEOS_DEPLOYMENT_TARGET=13.0 ", run("make", "-n", "target/ios/device/libpioche.a"))

    def test_a_mac_is_asked_for_nothing_that_only_linux_has(self):
        self.write("uname", "#!/bin/sh\necho Darwin\n").chmod(0o755)
        commands = run("make", "-n", *EVERYDAY, PATH=f"{self.here}{os.pathsep}{os.environ['PATH']}")
        self.assertIn("libpioche.dylib", commands)
        self.assertNotRegex(commands, r"libpioche\.so|-Wl,--")

    def test_the_library_is_built_where_the_recipes_look_for_it(self):
        commands = run("make", "-s", "library", "CARGO=echo", CARGO_TARGET_DIR=self.here)
        self.assertIn("--target-dir target ", commands)

    def test_an_old_python_is_refused_in_words(self):
        self.write("sitecustomize.py", "import sys\nsys.version_info = (3, 9, 6)\n")
        done = attempt("make", "run-python", "CARGO=true", PYTHONPATH=self.here)
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("needs Python 3.10", done.stdout)

    def test_an_old_make_runs_the_same_commands(self):
        old = os.environ.get("OLD_MAKE") or self.skipTest("OLD_MAKE is not set")
        self.assertNotEqual(run(old, "--version"), run("make", "--version"))
        for goal in [*EVERYDAY, "android", "kotlin"]:
            with self.subTest(goal):
                # It lists the files of a wildcard in another order, and calls itself by its own name.
                commands = run(old, "-n", goal).replace(old, "make")
                self.assertCountEqual(commands.split(), run("make", "-n", goal).split())
