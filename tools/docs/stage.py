"""Lays out the site's sources for Zensical: stage.py RUSTDOC-FOLDER OUTPUT-FOLDER

The manual is written to be read in the repository, so its links lead out of docs/. Each file or folder that they reach
gets a page of its own. The navigation is the README's list of pages, which must have them all.
"""

import json
import posixpath
import re
import shutil
import subprocess
import sys
from pathlib import Path

import c_reference

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ROOT_PAGES = {"README.md": "index.md", "CONTRIBUTING.md": "contributing.md", "CHANGELOG.md": "changelog.md"}
REFERENCES = {language: f"reference/{language.lower()}.md" for language in ("C", "Rust", "Python")}
RUST_KINDS = {
    "struct": "Structs",
    "enum": "Enums",
    "trait": "Traits",
    "fn": "Functions",
    "constant": "Constants",
    "type": "Type aliases",
}
LANGUAGES = {".h": "c", ".hpp": "cpp", ".mk": "make", ".kt": "kotlin", ".txt": "text", "": "text"}
SOURCE_SETTINGS = "---\nhide: [toc]\nsearch: {exclude: true}\n---\n"
# Code comes first, so that what looks like a link inside it is passed over.
CODE_OR_LINK = re.compile(r"^```.*?^```|`[^`\n]+`|\]\((?P<path>[^)#:\s]+)(?P<anchor>#[^)\s]*)?\)", re.M | re.S)

Navigation = list[dict[str, "str | Navigation"]]


def read(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def place_of(path: str) -> str | None:
    """Where a file of the repository goes in the site, if it is part of the manual."""
    return path.removeprefix("docs/") if path.startswith("docs/") else ROOT_PAGES.get(path)


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        git = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        listed = subprocess.check_output(git, cwd=ROOT, encoding="utf-8").split("\0")
        self.files = sorted(path for path in listed if (ROOT / path).is_file())

    def write(self, place: str, content: bytes) -> None:
        (self.folder / place).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / place).write_bytes(content)

    def add_page(self, place: str, text: str, origin: str) -> None:
        """Adds Markdown whose links start from `origin`, a folder of the repository."""

        def relink(found: re.Match[str]) -> str:
            if not found["path"]:
                return found[0]
            path = posixpath.normpath(posixpath.join(origin, found["path"]))
            target = posixpath.relpath(place_of(path) or self.add_source(path), posixpath.dirname(place) or ".")
            return f"]({target}{found['anchor'] or ''})"

        self.write(place, CODE_OR_LINK.sub(relink, text).encode())

    def add_source(self, path: str) -> str:
        """Adds a page that shows a file or lists a folder, and returns its place."""
        # The builder passes over names that start with a dot.
        place = f"source/{path}.md".replace("/.", "/_")
        title = f"{SOURCE_SETTINGS}# `{path}`\n\n"
        inside = [each.removeprefix(f"{path}/") for each in self.files if each.startswith(f"{path}/")]
        if inside:
            self.add_page(place, title + "".join(f"- [`{each}`]({each})\n" for each in inside), path)
        elif path not in self.files:
            sys.exit(f"A page links to {path}, which is not in the repository.")
        elif b"\0" in (content := (ROOT / path).read_bytes()):
            place = place.removesuffix(".md")
            self.write(place, content)
        else:
            suffix = Path(path).suffix
            fence = "`" * 8
            code = f'{fence}{LANGUAGES.get(suffix, suffix[1:])} linenums="1"\n{read(path).rstrip()}\n{fence}\n'
            self.write(place, (title + code).encode())
        return place

    def pages(self) -> list[str]:
        return [path for path in self.files if place_of(path) and path.endswith(".md")]

    def add_manual(self) -> None:
        for path in self.files:
            if (place := place_of(path)) and path.endswith(".md"):
                self.add_page(place, read(path), posixpath.dirname(path))
            elif place:
                self.write(place, (ROOT / path).read_bytes())

    def add_references(self, rustdoc: Path) -> None:
        self.add_page(REFERENCES["C"], c_reference.page(read("include/pioche.h")), "docs/reference")
        self.add_page(REFERENCES["Rust"], rust_index(rustdoc), "docs/reference")
        self.add_page(REFERENCES["Python"], read("tools/docs/python.md"), "tools/docs")
        shutil.copytree(rustdoc, self.folder / "reference/rustdoc", ignore=shutil.ignore_patterns("*.md"))

    def navigation(self) -> Navigation:
        """Each table under the README's "The manual" is a section. The pages in docs/NAME/ go under docs/NAME.md."""
        manual = read("README.md").split("\n## The manual\n")[1].split("\n## ")[0]
        sections: Navigation = [{"Overview": "index.md"}]
        for heading, rows in re.findall(r"^\| ([^[|]+) \|.*\n\|-.*\n((?:\|.*\n)+)", manual, re.M):
            pages: Navigation = []
            for title, path in re.findall(r"^\| \[(.+?)\]\((.+?)\)", rows, re.M):
                folder = path.removesuffix(".md") + "/"
                inside = [each for each in self.pages() if each.startswith(folder)]
                children: Navigation = [{title_of(each): str(place_of(each))} for each in inside]
                place = str(place_of(path))
                pages.append({title: [{"Overview": place}, *children] if children else place})
            sections.append({heading.capitalize(): pages})
        sections.insert(-1, {"References": [{f"{name} API": place} for name, place in REFERENCES.items()]})
        listed = json.dumps(sections)
        if missing := [each for each in self.pages() if json.dumps(place_of(each)) not in listed]:
            sys.exit(f"The README's tables of pages lack {', '.join(missing)}, so the navigation would too.")
        return sections


def title_of(path: str) -> str:
    return read(path).splitlines()[0].removeprefix("# ")


def rust_index(rustdoc: Path) -> str:
    """A page that names each item, so that the site's search leads into rustdoc's pages."""
    lines = [
        "# Rust reference\n\n[The crate's documentation](rustdoc/pioche/index.html) has every item, and a search of "
        "its own.\n[Rust](../rust.md) says how to depend on the crate."
    ]
    for kind, heading in RUST_KINDS.items():
        if pages := sorted(rustdoc.glob(f"pioche/{kind}.*.html")):
            lines.append(f"\n## {heading}\n\n| name | summary |\n|---|---|")
        for page in pages:
            summary = re.search(r'<meta name="description" content="(.*?)">', page.read_text(encoding="utf-8"), re.S)
            text = " ".join(summary[1].split()) if summary else ""
            lines.append(f"| [`{page.name.split('.')[1]}`](rustdoc/pioche/{page.name}) | {text} |")
    return "\n".join(lines) + "\n"


def main(rustdoc: Path, output: Path) -> None:
    site = Site(output / "pages")
    shutil.rmtree(site.folder, ignore_errors=True)
    shutil.copytree(HERE / "assets", site.folder / "assets")
    site.write("assets/icon.svg", (ROOT / "examples/web/icon.svg").read_bytes())
    site.add_manual()
    site.add_references(rustdoc)
    settings = {"INHERIT": str(HERE / "site.yml"), "docs_dir": "pages", "nav": site.navigation()}
    (output / "mkdocs.yml").write_text(json.dumps(settings), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
