"""Her day so far."""

from ...care.day import dose_book, reflection
from ...care.moment import Moment
from ..viewer import Data, Viewer
from .wanted import Wanted, since

MOST_NOTES = 6


async def read(viewer: Viewer, wanted: Wanted) -> Data:
    """Return the day, none of which is for a responder."""
    if not viewer.is_family:
        return {}
    her = wanted.resident.id

    async def hers(kind: str) -> list[Data]:
        events = await viewer.events(kind, limit=60)
        return [event for event in events if event["resident"] == her]

    episodes, notes = await hers("episode"), await hers("note")
    said, check_ins = await hers("self_report"), await hers("check_in")
    m = viewer.look()
    midnight = m.local.replace(hour=0, minute=0, second=0, microsecond=0)
    shared = m.diary(her).shares_impressions
    return {
        "doses": _doses(m, her),
        "routines": [
            {
                "id": routine.id,
                "name": routine.name,
                "runs": [
                    {"at": one["at"], "outcome": one["outcome"], "id": one["subject"]}
                    for one in since(episodes, midnight)
                    if one["routine"] == routine.id
                ],
            }
            for routine in m.home.routines.values()
            if routine.enabled and m.home.resident(routine.resident).id == her
        ],
        "seemed": viewer.words(reflection.how_she_seemed(m, her)),
        "said": since(said, midnight) if shared else [],
        "check_ins": since(check_ins, midnight),
        "notes": _notes(m, notes),
    }


def _doses(m: Moment, her: str) -> list[Data]:
    doses = [
        {
            "key": dose.key,
            "name": medicine.name,
            "medicine": medicine.id,
            "due": due,
            "status": dose.status or ("later" if due > m.now else "not_on_record"),
            "recorded": dose.recorded,
            "evidence": dose.evidence,
        }
        for medicine in dose_book.medicines_of(m, her)
        for due in dose_book.times_due(m, medicine, (0,))
        for dose in (dose_book.dose_at(m, medicine, due),)
    ]
    return sorted(doses, key=lambda dose: str(dose["due"]))


def _notes(m: Moment, events: list[Data]) -> list[Data]:
    """Return the latest notes both ways, with what became of those left for her."""
    fate = {event["subject"]: event["what"] for event in events}
    names = {contact.id: contact.name for contact in m.home.contacts.values()}
    return [
        {
            "at": event["at"],
            "text": event["text"],
            "from": event.get("sender"),
            "to": names.get(event.get("contact", "")),
            "status": fate[event["subject"]],
        }
        for event in events
        if "text" in event
    ][-MOST_NOTES:]
