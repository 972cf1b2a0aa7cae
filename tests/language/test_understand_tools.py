"""The command that reads sentences, and the scorer."""

import json

import pytest

from custom_components.hearthside.language.meaning import Meaning, Triage
from tools.training.examples import CORPUS, Example, read_examples
from tools.training.score import table
from tools.understand import answer


def test_each_line_is_answered_however_the_file_was_saved(capsys):
    lines = [
        b'\xef\xbb\xbf{"text": "I\'ve fallen", "lang": "en-GB"}\r\n',
        b"\r\n",
        '{"text": "做好了", "lang": "zh_CN"}'.encode(),
    ]
    assert answer(lines) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"triage": "emergency", "reply": "other", "topic": "fall", "request": None},
        {"triage": "none", "reply": "done", "topic": None, "request": None},
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "not JSON"),
        (b"[]", "expected an object"),
        (b'{"lang": "en"}', '"text" must be a string'),
        (b'{"text": "oui", "lang": "fr"}', '"lang" must be one of'),
        (b'{"text": "yes"}', '"lang" must be one of'),
        (b'{"text": "\xff"}', "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_and_keeps_its_place(line, cause, capsys):
    good = b'{"text": "yes", "lang": "en"}'
    assert answer([good, line, good]) == 1
    out, errors = capsys.readouterr()
    replies = [json.loads(row).get("reply") for row in out.splitlines()]
    assert replies == ["yes", None, "yes"]
    assert errors.startswith(f"line 2: {cause}")


def test_a_frame_uses_every_choice(tmp_path):
    (tmp_path / "en.txt").write_text("[concern unwell]\nmy {hip|knee|arm} hurts\n")
    texts = {example.text for example in read_examples([tmp_path])}
    assert texts == {"my hip hurts", "my knee hurts", "my arm hurts"}


def test_a_wrong_label_names_its_line(tmp_path):
    (tmp_path / "en.txt").write_text("\n[emergency fell]\n")
    with pytest.raises(ValueError, match=r"en\.txt, line 2: unknown label"):
        list(read_examples([tmp_path]))


def test_the_corpus_is_well_formed_and_covers_every_language():
    languages = {example.language for example in read_examples([CORPUS])}
    assert languages == {"en", "hi", "ta", "zh"}


def test_the_table_keeps_people_and_models_apart():
    by_person = Example("a", "en", "emergency", "", by_human=True)
    by_model = Example("b", "hi", "self_harm", "")
    results = [(by_person, Meaning(triage=Triage.CHECK)), (by_model, Meaning())]
    people, model = table(results).splitlines()[2:4]
    assert "| people | 100.0% (1/1) | - |" in people
    assert "| a model | - | 0.0% (0/1) |" in model
