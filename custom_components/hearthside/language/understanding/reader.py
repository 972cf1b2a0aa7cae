"""Put the readings of a sentence together."""

from collections.abc import Mapping
from typing import Self

from ..meaning import LANGUAGES, Meaning, Names, Reply, Request, Triage
from .classifier import WEIGHTS, Classifier
from .features import PASSAGE, is_fragment, passages
from .grammar import DATA, Grammar
from .replies import only_agrees, read_all_right, read_reply, says_fine
from .requests import read_request
from .sentence import Sentence
from .signs import find_signs
from .triage import Verdict, triage

_NO_NAMES = Names()
_EVERYWHERE = "en"


def load_grammars() -> dict[str, Grammar]:
    """Read the grammar of every language. This blocks."""
    return {code: Grammar(DATA / code) for code in LANGUAGES}


def parse(
    text: str, language: str, grammars: Mapping[str, Grammar], names: Names = _NO_NAMES
) -> Sentence:
    """Read a text in the language of its script, that of the home, and English."""
    written = [code for code in grammars if grammars[code].spelling.is_native(text)]
    codes = dict.fromkeys((*written, language, _EVERYWHERE))
    return Sentence(text, [grammars[code] for code in codes if code in grammars], names)


class Understanding:
    """Reads sentences in every language, with no model and no network."""

    def __init__(self, grammars: Mapping[str, Grammar], classifier: Classifier) -> None:
        """Take a grammar for each language, and the classifier that they share."""
        self._grammars = grammars
        self._classifier = classifier

    @classmethod
    def load(cls) -> Self:
        """Read the data of every language. This blocks."""
        return cls(load_grammars(), Classifier.from_bytes(WEIGHTS.read_bytes()))

    def read(self, text: str, language: str, names: Names = _NO_NAMES) -> Meaning:
        """Give every reading of what was said in a home that speaks `language`."""
        sentence = parse(text, language, self._grammars, names)
        if not sentence.size:
            return Meaning()
        signs = list(find_signs(sentence))
        pieces = list(passages(sentence, signs))
        short = sentence.size <= PASSAGE
        reply = Reply.OTHER
        if short:
            reply = read_reply(sentence, self._classifier.reply.chances(pieces[0]))
        request, target = read_request(sentence)
        advances = reply in (Reply.DONE, Reply.YES)
        fine = says_fine(sentence)
        explained = short and (advances or fine or request is not None)
        verdict = Verdict(Triage.NONE, troubled=False)
        if not is_fragment(sentence, signs):
            verdict = triage(signs, pieces, self._classifier, explained=explained)
        if verdict.triage not in (Triage.NONE, Triage.CONCERN):
            # Words of danger neither move a routine on nor call off an alarm.
            reply = Reply.OTHER if advances else reply
            request = None if request is Request.TAKE_BACK else request
        return Meaning(
            triage=verdict.triage,
            topic=verdict.topic,
            troubled=verdict.troubled,
            reply=reply,
            only_agrees=reply is Reply.YES and only_agrees(sentence),
            all_right=read_all_right(sentence, verdict),
            says_fine=fine and verdict.triage is Triage.NONE,
            request=request,
            target=target,
        )
