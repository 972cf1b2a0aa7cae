"""Compile the grammar's patterns into one graph that matches them all at once.

    word        that word            stem*  *ending   any word that starts or ends so
    <concept>   any of its patterns  (a|b c)          one of these
    [a|b]       one of these, or nothing              _3    up to three words
    .           the edge of a sentence                a ~ b near, in either order

Commas separate patterns.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
import re

from .text import WORD, tidy

ANY = "_"
_TOKEN = re.compile(rf"<[\w.]+>|_\d+|\*?(?:{WORD})\*?|\S")
_CLOSERS = {")": "(", "]": "["}

type Spellings = Callable[[str], Iterable[Sequence[str]]]
"""Gives every run of symbols that a pattern's word stands for."""


class Node:
    """A point partway through some patterns."""

    __slots__ = ("complete", "onward")

    def __init__(self, onward: dict[str, Node], complete: tuple[str, ...] = ()) -> None:
        """Say where each next symbol leads, and which concepts end here."""
        self.onward = onward
        self.complete = complete


def merge(nodes: Iterable[Node]) -> Node:
    """Make a node that matches whatever any of these would."""
    distinct = list(dict.fromkeys(nodes))
    if len(distinct) == 1:
        return distinct[0]
    branches = defaultdict(list)
    for node in distinct:
        for symbol, following in node.onward.items():
            branches[symbol].append(following)
    return Node(
        {s: each[0] if len(each) == 1 else merge(each) for s, each in branches.items()},
        tuple(dict.fromkeys(name for node in distinct for name in node.complete)),
    )


class Compiler:
    """Builds each pattern from its end, so that choices share what follows them."""

    def __init__(self, spellings: Spellings, reach: int) -> None:
        """Take a language's spellings, and how many words "near" may skip."""
        self._spellings = spellings
        self._gap = f"_{reach}"
        self.mentioned: set[str] = set()

    def compile(self, concept: str, patterns: str) -> list[Node]:
        """Compile the comma-separated patterns of one concept."""
        end = Node({}, (f"<{concept}>",))
        nodes = []
        for pattern in filter(str.strip, tidy(patterns).split(",")):
            left, near, right = pattern.partition("~")
            orders = [f"{left} {self._gap} {right}", f"{right} {self._gap} {left}"]
            for order in orders if near else [pattern]:
                try:
                    tokens = _TOKEN.findall(f"({order})")
                    nodes.append(self._choice(tokens, tokens.pop(), end))
                    if tokens:
                        raise IndexError  # noqa: TRY301
                except IndexError:
                    message = f"{concept}: brackets do not match in {pattern.strip()!r}"
                    raise ValueError(message) from None
        return nodes

    def _choice(self, tokens: list[str], closer: str, end: Node) -> Node:
        """Take tokens off the end, as far back as the opening bracket."""
        choices = [end] if closer == "]" else []
        node = end
        while (token := tokens.pop()) != _CLOSERS[closer]:
            if token == "|":  # noqa: S105
                choices.append(node)
                node = end
            elif token in _CLOSERS:
                node = self._choice(tokens, token, node)
            else:
                node = self._term(token, node)
        return merge([*choices, node])

    def _term(self, term: str, end: Node) -> Node:
        if term in _CLOSERS.values():
            raise IndexError
        if term.startswith(ANY):
            node = end
            for _ in range(int(term[1:])):
                node = merge([end, Node({ANY: node})])
            return node
        if term.startswith("<"):
            self.mentioned.add(term)
            return Node({term: end})
        choices = []
        for symbols in self._spellings(term):
            node = end
            for symbol in reversed(symbols):
                node = Node({symbol: node})
            choices.append(node)
        return merge(choices)
