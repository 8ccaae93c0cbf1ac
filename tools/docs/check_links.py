"""Fails if a page of the built site has a broken link or needs the network: check_links.py SITE-FOLDER

The site's builder checks the links that are written in Markdown. This also covers scripts, styles and the navigation.
"""

import sys
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids = {""}
        self.links: set[tuple[str, str]] = set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.ids.update(value for name, value in attrs if name == "id" and value)
        self.links.update((tag, value) for name, value in attrs if name in ("href", "src") and value)


parsed = cache(Page)


def faults(page: Path) -> Iterator[str]:
    for tag, link in sorted(parsed(page).links):
        url = urlsplit(link)
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        if url.scheme or url.netloc:
            if tag != "a":
                yield f"{link} needs the network"
        elif not target.is_file():
            yield f"{link} leads nowhere"
        elif url.fragment and unquote(url.fragment) not in parsed(target).ids:
            yield f"{link} has no such anchor"


def main(site: Path) -> None:
    # Rustdoc checks its own links. A server shows 404.html at any depth, so its links start from the root.
    pages = [page for page in sorted(site.rglob("*.html")) if "rustdoc" not in page.parts and page.name != "404.html"]
    found = [f"{page.relative_to(site)}: {fault}" for page in pages for fault in faults(page)]
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
