"""Put the readings of a sentence together."""

from typing import Self

from ..meaning import LANGUAGES, Meaning, Names, Reply, Triage
from .grammar import DATA, Grammar
from .replies import read_all_right, read_reply, says_fine
from .requests import read_request
from .sentence import Sentence
from .signs import find_signs
from .triage import triage

_NO_NAMES = Names()


class Understanding:
    """Reads sentences in every language, with no model and no network."""

    def __init__(self, grammars: dict[str, Grammar]) -> None:
        """Take a grammar for each language."""
        self._grammars = grammars

    @classmethod
    def load(cls) -> Self:
        """Read the data of every language. This blocks."""
        folders = [DATA / code for code in LANGUAGES]
        return cls({f.name: Grammar(f) for f in folders if (f / "words.yaml").exists()})

    def read(self, text: str, language: str, names: Names = _NO_NAMES) -> Meaning:
        """Give every reading of what was said in a home that speaks `language`."""
        codes = dict.fromkeys((language, "en"))
        grammars = [self._grammars[code] for code in codes if code in self._grammars]
        sentence = Sentence(text, grammars, names)
        signs = list(find_signs(sentence))
        urgency, topic = triage(signs)
        calm = urgency is Triage.NONE
        reply = read_reply(sentence)
        request, target = read_request(sentence)
        return Meaning(
            triage=urgency,
            topic=topic,
            troubled=not calm,
            reply=reply,
            only_agrees=reply is Reply.YES and not sentence.has("reply.yes"),
            all_right=read_all_right(sentence) if calm else False,
            says_fine=calm and says_fine(sentence),
            request=request,
            target=target,
        )
