"""What the CMake files make of a host's toolchain: the Rust target, the library's name, and the version of C++."""

from support import RELEASE, ROOT, Project, attempt, run

MINIMUM = "cmake_minimum_required(VERSION 3.16)\n"
UNKNOWN = "Set PIOCHE_RUST_TARGET"


class Targets(Project):
    def test_each_toolchain_gets_its_rust_target(self):
        script = f'include("{ROOT}/cmake/rust-target.cmake")\npioche_rust_target(target)\nmessage("<${{target}}>")'
        self.write("ask.cmake", MINIMUM + script)
        linux = "CMAKE_CROSSCOMPILING=1 CMAKE_SYSTEM_NAME=Linux"
        ios = "APPLE=1 CMAKE_SYSTEM_NAME=iOS CMAKE_OSX_ARCHITECTURES=arm64"
        msvc = "WIN32=1 MSVC=1 CMAKE_SYSTEM_PROCESSOR=AMD64 CMAKE_C_COMPILER_ARCHITECTURE_ID"
        for settings, answer in {
            "CMAKE_SYSTEM_NAME=Linux": "<>",
            "ANDROID=1 ANDROID_ABI=arm64-v8a": "<aarch64-linux-android>",
            "ANDROID=1 ANDROID_ABI=armeabi-v7a": "<armv7-linux-androideabi>",
            "ANDROID=1 CMAKE_ANDROID_ARCH_ABI=x86_64": "<x86_64-linux-android>",
            "ANDROID=1 ANDROID_ABI=x86": "<i686-linux-android>",
            "ANDROID=1 ANDROID_ABI=mips": UNKNOWN,
            "ANDROID=1 ANDROID_ABI=x86 PIOCHE_RUST_TARGET=mine": "<mine>",
            f"{linux} CMAKE_SYSTEM_PROCESSOR=aarch64": "<aarch64-unknown-linux-gnu>",
            ios: "<aarch64-apple-ios>",
            f"{ios} CMAKE_OSX_SYSROOT=iphonesimulator": "<aarch64-apple-ios-sim>",
            f"{ios};x86_64": UNKNOWN,
            "MINGW=1 CMAKE_SIZEOF_VOID_P=8 CMAKE_SYSTEM_PROCESSOR=ARM64": "<aarch64-pc-windows-gnullvm>",
            f"{msvc}=x64": "<x86_64-pc-windows-msvc>",
            f"{msvc}=X86 CMAKE_SIZEOF_VOID_P=4": "<i686-pc-windows-msvc>",
            f"{msvc}=ARM64": "<aarch64-pc-windows-msvc>",
            f"{msvc}=ARMV7 CMAKE_SIZEOF_VOID_P=4": UNKNOWN,
        }.items():
            with self.subTest(settings):
                flags = [f"-D{setting}" for setting in settings.split()]
                printed = attempt("cmake", *flags, "-P", "ask.cmake", cwd=self.here).stdout
                self.assertIn(answer, " ".join(printed.split()))

    def test_each_target_of_clang_links_the_file_that_cargo_makes(self):
        asking = 'get_target_property(linked pioche INTERFACE_LINK_LIBRARIES)\nmessage("${linked}")'
        self.write("CMakeLists.txt", f'{MINIMUM}project(deal C)\nadd_subdirectory("{ROOT}" pioche)\n{asking}')
        # There are no system libraries here to link CMake's trial program to.
        clang = [
            "-DCMAKE_C_COMPILER=clang",
            "-DCMAKE_RC_COMPILER=true",
            "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        ]
        for system, flag, library in [
            ("Windows", "--target=x86_64-pc-windows-msvc", "x86_64-pc-windows-msvc/release/pioche.lib"),
            ("Windows", "--target=aarch64-pc-windows-msvc", "aarch64-pc-windows-msvc/release/pioche.lib"),
            ("Windows", "--target=aarch64-w64-mingw32", "aarch64-pc-windows-gnullvm/release/libpioche.a"),
            ("Windows", "--target=i686-w64-mingw32", "i686-pc-windows-gnu/release/libpioche.a"),
            ("Linux", "--target=aarch64-linux-musl", "aarch64-unknown-linux-musl/release/libpioche.a"),
            (None, "-m32", "i686-unknown-linux-gnu/release/libpioche.a"),
        ]:
            with self.subTest(flag):
                toolchain = [*clang, f"-DCMAKE_C_FLAGS={flag}", *([f"-DCMAKE_SYSTEM_NAME={system}"] if system else [])]
                self.assertIn(f"/{library};", run("cmake", "-B", f"build{flag}", *toolchain, cwd=self.here))


class Standard(Project):
    """clang before 16 compiles C++14 unless it is told otherwise. The flag makes any version do so."""

    def test_each_target_gets_the_language_that_it_needs(self):
        self.write("wrapped.cpp", "#include <pioche.hpp>\nint main() { return !pioche::version(); }\n")
        self.write("old.cpp", '#include <pioche.h>\nstatic_assert(__cplusplus == 201103L, "");\nint main() {}\n')
        prefix = self.install()
        flags = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DPIOCHE_LIBRARY={RELEASE}/libpioche.a"]
        flags += ["-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_CXX_FLAGS=-std=gnu++14"]
        (self.here / "cpp").mkdir()
        for build, finding, target in [
            ("added", f'add_subdirectory("{ROOT}" pioche)', "pioche::pioche"),
            ("found", "find_package(pioche REQUIRED)", "pioche::pioche"),
            ("shared", "find_package(pioche REQUIRED)", "pioche::shared"),
        ]:
            # The C program is in a directory without C++, in a project that has it elsewhere.
            top = f"project(deal C)\n{finding}\nlink_libraries({target})\nadd_executable(deal deal.c)\n"
            self.write("CMakeLists.txt", f"{MINIMUM}{top}add_subdirectory(cpp)")
            programs = "add_executable(wrapped ../wrapped.cpp)\nadd_executable(old ../old.cpp)\n"
            pinned = "set_target_properties(old PROPERTIES CXX_STANDARD 11)"
            self.write("cpp/CMakeLists.txt", f"enable_language(CXX)\n{programs}{pinned}")
            with self.subTest(build):
                run("cmake", "-B", build, *flags, cwd=self.here)
                run("cmake", "--build", build, cwd=self.here)
                run(self.here / build / "cpp/wrapped")
