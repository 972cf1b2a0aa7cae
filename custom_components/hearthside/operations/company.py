"""Operations that keep her company, and keep her in touch with the family."""

import probatio

from ..care.callers import Caller, Ruling, Verdict, Via
from ..care.day import check_ins, company, episodes, notes, remembering, summary
from ..care.moment import Moment
from ..language.understanding import plain
from .fields import NAME, RESIDENT, TIME, WORDS, find, future_time, resident_for
from .operation import EVERYONE, FAMILY, NO_MODELS, Arguments, Operation


def _get_context(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    her = m.home.resident(resident_for(m, caller, arguments))
    diary, session = m.diary(her.id), m.state.sessions.get(her.id)
    preferences = list(m.memories(her.id).preferences.values())[-10:]
    data = {
        "name": her.name,
        "language": her.language,
        "now": m.local.isoformat(timespec="minutes"),
        "contacts": [
            {"contact": one.id, "name": one.name, "relation": one.relation}
            for one in m.home.ladder
        ],
        "preferences": [memory.text for memory in preferences],
        "memories": [memory.text for memory in remembering.recall(m, her.id, "", 10)],
        "notes_waiting": len(diary.notes),
        "last_time": session and episodes.last_time(m, her.id, session.routine),
    }
    return Ruling(Verdict.EXECUTE, "read", data)


def _log_feeling(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident, words = resident_for(m, caller, arguments), arguments["words"]
    diary, her = m.diary(resident), m.home.resident(resident)
    if caller.via is Via.MODEL:
        # A model may only point at a turn: "happy" is also part of "not happy".
        turns = (turn.text for turn in reversed(diary.unreflected))
        said = next((t for t in turns if plain(words) in plain(t)), None)
        if said is None or not plain(words):
            return Ruling(Verdict.RECORD, "she_did_not_say_so")
        words = said
    if not diary.shares_impressions:
        return Ruling(Verdict.RECORD, "not_shared")
    if all(plain(words) not in plain(r.text) for r in diary.since_summary.self_reports):
        mood = m.tongue.daily.remark(words, her.language, m.local).mood
        company.self_report(m, resident, words, mood)
    return Ruling(Verdict.EXECUTE, "recorded")


def _send_message(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = resident_for(m, caller, arguments)
    contact = (
        find(m.home.ladder, arguments, "contact").id if "contact" in arguments else None
    )
    if not m.home.ladder:
        return Ruling(Verdict.RECORD, "no_contacts")
    if caller.via is not Via.MODEL:
        notes.send(m, resident, contact, arguments["text"])
        return Ruling(Verdict.EXECUTE, "sent")
    if m.talk(resident).question:
        return Ruling(Verdict.RECORD, "not_now")
    notes.read_back(m, resident, contact, arguments["text"])
    return Ruling(Verdict.REQUIRE_CONFIRMATION, "asking_her")


def _leave_note(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = resident_for(m, caller, arguments)
    note = notes.leave(m, resident, arguments["text"], caller.name, caller.contact)
    return Ruling(Verdict.EXECUTE, "waiting_to_be_read", {"note": note.id})


def _set_preferences(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    diary = m.diary(resident_for(m, caller, arguments))
    verdict = Verdict.EXECUTE
    if "quiet_until" in arguments:
        asked = future_time(m, arguments, "quiet_until")
        diary.quiet_until = min(asked, m.now + company.LONGEST_QUIET)
        verdict = Verdict.CLAMP if diary.quiet_until < asked else verdict
    diary.slow_speech = arguments.get("slow_speech", diary.slow_speech)
    until = diary.quiet_until and diary.quiet_until.isoformat()
    return Ruling(
        verdict, "set", {"quiet_until": until, "slow_speech": diary.slow_speech}
    )


def _check_in(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    check_ins.begin(m, resident_for(m, caller, arguments))
    return Ruling(Verdict.EXECUTE, "checking_in")


def _get_summary(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    resident = resident_for(m, caller, arguments)
    reader = m.home.contacts.get(caller.contact or "") or m.home.resident(resident)
    text = m.tongue.phrasebook.render(summary.compose(m, resident), reader.language)
    return Ruling(Verdict.EXECUTE, "read", {"summary": text})


def _send_summary(m: Moment, caller: Caller, arguments: Arguments) -> Ruling:
    summary.send(m, resident_for(m, caller, arguments))
    return Ruling(Verdict.EXECUTE, "sent")


OPERATIONS = (
    Operation(
        name="get_context",
        mcp_name="get_person_context",
        description="Read who she is, her contacts, and what is remembered about her.",
        schema=probatio.Schema(RESIDENT),
        standings=EVERYONE,
        read_only=True,
        handler=_get_context,
    ),
    Operation(
        name="log_feeling",
        mcp_name="log_mood_selfreport",
        description="Record how she says she feels, in exactly her own words.",
        schema=probatio.Schema({probatio.Required("words"): WORDS, **RESIDENT}),
        standings=EVERYONE,
        handler=_log_feeling,
    ),
    Operation(
        name="send_message",
        mcp_name="send_family_update",
        description="Send a contact her message or her reply, word for word.",
        schema=probatio.Schema(
            {
                probatio.Required("text"): WORDS,
                probatio.Optional(
                    "contact", description="A contact's id or name"
                ): NAME,
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        handler=_send_message,
    ),
    Operation(
        name="leave_note",
        mcp_name="leave_family_note",
        description="Leave a note that will be read aloud to her.",
        schema=probatio.Schema({probatio.Required("text"): WORDS, **RESIDENT}),
        standings=FAMILY,
        handler=_leave_note,
    ),
    Operation(
        name="set_preferences",
        description="Slow our speech, or hold back chat for up to a day.",
        schema=probatio.Schema(
            {
                probatio.Optional("slow_speech"): probatio.Boolean(),
                probatio.Optional("quiet_until", description="An ISO 8601 time"): TIME,
                **RESIDENT,
            }
        ),
        standings=EVERYONE,
        ways=NO_MODELS,
        handler=_set_preferences,
    ),
    Operation(
        name="start_check_in",
        description="Check in with her now.",
        schema=probatio.Schema(RESIDENT),
        standings=FAMILY,
        handler=_check_in,
    ),
    Operation(
        name="get_summary",
        description="Read the evening summary as it stands.",
        schema=probatio.Schema(RESIDENT),
        standings=FAMILY,
        read_only=True,
        handler=_get_summary,
    ),
    Operation(
        name="send_summary",
        description="Send the evening summary as it stands.",
        schema=probatio.Schema(RESIDENT),
        standings=FAMILY,
        handler=_send_summary,
    ),
)
