"""Reads the instructions out of PTX as people paste it: bare, in quotes, or as whole asm statements."""

import re
from dataclasses import dataclass

_ASM = re.compile(r"\b(?:asm|__asm|__asm__)\b")
_SOURCE_TOKEN = re.compile(r'R"(\w*)\((?P<raw>.*?)\)\1"|"(?P<plain>(?:\\.|[^"\\])*)"?|//[^\n]*|/\*.*?\*/|[:,]', re.S)
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.S)
_STATEMENT = re.compile(
    r"(?:[\s{}]|[\w$%=]+\s*:(?!:))*+(?P<guard>@\s*!?\s*[\w$%]+\s+)?(?P<spelling>[%.]?[A-Za-z_][\w.:]*)(?P<rest>.*)",
    re.S,
)
_OPERAND = re.compile(r"(?:\[[^\]]*\]?|\{[^}]*\}?|[^,\[{])+")
_PREDICATE = re.compile(r"!?%?[pP][0-9]*")


@dataclass(frozen=True)
class Statement:
    """`predicates` has those of its operands that are known to be predicates."""

    spelling: str
    operands: tuple[str, ...] = ()
    guarded: bool = False
    predicates: frozenset[str] = frozenset()

    @property
    def opcode(self) -> str:
        return self.spelling.partition(".")[0]


def _template(source: str) -> str:
    """The first run of adjacent string literals, joined: what precedes the constraints of an asm statement."""
    parts: list[str] = []
    for token in _SOURCE_TOKEN.finditer(source):
        if parts and token[0] in (":", ","):
            break
        if (literal := token["raw"] or token["plain"]) is not None:
            parts.append(literal)
    return "".join(parts)


def _unquoted(text: str) -> str:
    text = text.strip().strip("`'")
    before, quote, _ = text.partition('"')
    if not quote:
        return text
    if _ASM.search(before):
        return ";".join(map(_template, _ASM.split(text)[1:]))
    starts_inside = re.match(r"[\s{]*(@|[\w:]+(\.[\w:]+)*(\s+[^\s=(]|;))", before)
    return _template(f'"{text}' if starts_inside else text)


def statements(ptx: str) -> list[Statement]:
    """The instructions in plain PTX, without its labels and declarations."""
    found, declared = [], set[str]()
    for part in _COMMENT.sub(" ", ptx).split(";"):
        if not (match := _STATEMENT.match(part)):
            continue
        if match["spelling"].startswith("."):
            if ".pred" in part:
                declared.update(re.findall(r"[\w$%]+", part.partition(".pred")[2]))
            continue
        operands = tuple(filter(None, ("".join(each.split()) for each in _OPERAND.findall(match["rest"]))))
        predicates = frozenset(each for each in operands if each.lstrip("!") in declared or _PREDICATE.fullmatch(each))
        found.append(Statement(match["spelling"].rstrip(".:"), operands, bool(match["guard"]), predicates))
    return found


def pasted(text: str) -> list[Statement]:
    """The instructions in text that may still have the quotes and escapes of C++ or Python."""
    ptx = re.sub(r"\\[nr]", "\n", _unquoted(text).replace("\\\n", "")).replace("\\t", " ")
    return statements(ptx.replace("%%", "%"))
