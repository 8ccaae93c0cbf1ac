"""The C reference: pioche.h as Markdown. The header is written to be read, so this only gives it headings and links."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

NAME = re.compile(r"\b(?:pioche_[a-z0-9_]+|Pioche[A-Z]\w+|PIOCHE_[A-Z0-9_]+)\b")
SECTION = re.compile(r"// ==== (.+?) =+$")
CONSTANT = re.compile(r"^#define (PIOCHE_\w+) \(?(-?\d\w*)\)?$", re.MULTILINE)
FUNCTION = re.compile(r"^PIOCHE_API [^(]*\b(pioche_\w+)\(", re.MULTILINE)
TYPE = re.compile(r"^typedef .*?(\w+);\Z", re.DOTALL)
# Nearly every function takes these, so a link to them would be noise.
COMMON_TYPES = {"PiocheStatus", "PiocheError", "PiocheGame", "PiocheBot", "PiocheBatch", "PiocheMove"}


@dataclass(frozen=True)
class Paragraph:
    """Lines of the header that stand together: a comment, and the code that it describes."""

    comment: str
    code: str


def paragraphs(header: str) -> Iterator[Paragraph]:
    # A blank line before an indented one is inside a struct.
    for text in re.split(r"\n\n(?! )", header.strip()):
        lines = text.splitlines()
        comment = list(takewhile(lambda line: line.startswith("//") and not SECTION.match(line), lines))
        yield Paragraph("\n".join(line[3:] for line in comment), "\n".join(lines[len(comment) :]))


def declared(code: str) -> list[str]:
    return FUNCTION.findall(code) or TYPE.findall(code) or [name for name, _ in CONSTANT.findall(code)]


class Reference:
    def __init__(self, header: str) -> None:
        self.opening, *self.paragraphs = paragraphs(header)
        self.names = {name for paragraph in self.paragraphs for name in declared(paragraph.code)}

    def link(self, name: str) -> str:
        return f"[`{name}`](#{name})" if name in self.names else f"`{name}`"

    def prose(self, comment: str) -> str:
        """One line of Markdown, in which each name outside a span of code is a link."""
        pieces = " ".join(comment.split()).split("`")
        for at in range(0, len(pieces), 2):
            escaped = re.sub(r"[*|]", r"\\\g<0>", pieces[at]).replace("<", "&lt;")
            pieces[at] = NAME.sub(lambda found: self.link(found[0]), escaped)
        return "`".join(pieces)

    def conventions(self) -> Iterator[str]:
        """The header's opening comment has a title, a sample, a sentence, and then a topic to each paragraph."""
        _, sample, sentence, topics = self.opening.comment.split("\n\n", 3)
        yield f"```c\n{re.sub(r'(?m)^    ', '', sample)}\n```\n\n## Conventions\n\n{sentence}\n"
        for topic in re.split(r"\n(?=\w)", topics):
            title, text = topic.split(maxsplit=1)
            yield f"- **{title}.** {self.prose(text)}"

    def entry(self, name: str, paragraph: Paragraph) -> str:
        code = re.sub(r"PIOCHE_(API|NONNULL) ", "", paragraph.code)
        used = sorted({each for each in NAME.findall(code) if each.startswith("Pioche")} - {name, *COMMON_TYPES})
        see = f"\n\nSee {', '.join(map(self.link, used))}." if used else ""
        return f"\n### `{name}` {{#{name}}}\n\n```c\n{code}\n```\n\n{self.prose(paragraph.comment)}{see}"

    def functions(self) -> Iterator[str]:
        for paragraph in self.paragraphs:
            if section := SECTION.match(paragraph.code):
                yield f"\n## {section[1]}"
            yield from (self.entry(name, paragraph) for name in FUNCTION.findall(paragraph.code))

    def types(self) -> Iterator[str]:
        yield "\n## Types"
        yield from (self.entry(name, each) for each in self.paragraphs for name in TYPE.findall(each.code))

    def constants(self) -> Iterator[str]:
        """The statuses follow the other constants, starting with PIOCHE_OK."""
        head = "\n\n| name | value | meaning |\n|---|---|---|"
        yield f"\n## Constants{head}"
        for paragraph in self.paragraphs:
            for name, value in CONSTANT.findall(paragraph.code):
                if name == "PIOCHE_OK":
                    yield f"\n## Status codes{head}"
                yield f"| `{name}`{{#{name}}} | {value} | {self.prose(paragraph.comment)} |"


def page(header: str) -> str:
    reference = Reference(header)
    introduction = (
        "# C reference\n\nThis is [`pioche.h`](../../include/pioche.h), with links. [C and C++](../c.md) says how to "
        "build against it.\nA pointer may be NULL only where it is marked `PIOCHE_NULLABLE`.\n"
    )
    parts = reference.conventions(), reference.functions(), reference.types(), reference.constants()
    return "\n".join([introduction, *(line for part in parts for line in part)]) + "\n"
