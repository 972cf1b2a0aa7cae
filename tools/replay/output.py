"""An effect as `scripts/replay` prints it."""

from typing import Any

from custom_components.hearthside.care import effects


def describe(effect: effects.Effect) -> dict[str, Any] | None:  # noqa: C901, PLR0911, PLR0912
    """Return an effect's fields, or None if it is only the shell's business."""
    match effect:
        case effects.Speak(reply=True) if effect.text:
            return {"effect": "speak", "text": effect.text, "reply": True}
        case effects.Speak() if effect.surfaces:
            rooms = effect.surfaces if effect.everywhere else effect.surfaces[:1]
            return {"effect": "speak", "text": effect.text, "surfaces": rooms}
        case effects.Notify(delivery):
            return {
                "effect": "notify",
                "to": delivery.contact,
                "urgent": delivery.message.urgent,
                "title": delivery.message.title,
                "text": delivery.message.text,
            }
        case effects.Actuate(target, _, action, brightness):
            lit = {} if brightness is None else {"brightness": brightness}
            return {"effect": "actuate", "target": target, "action": action, **lit}
        case effects.RiskChanged(level, causes):
            return {"effect": "risk", "level": level, "causes": causes}
        case effects.Checking(_, reason, about):
            more = {"about": about} if about else {}
            return {"effect": "check", "reason": reason, **more}
        case effects.SessionChanged():
            return {
                "effect": "session",
                "routine": effect.routine,
                "status": effect.status,
                "step": effect.step,
                **({"outcome": effect.outcome} if effect.outcome else {}),
            }
        case effects.IncidentChanged(incident, change):
            return {"effect": "incident", "id": incident, "change": change}
        case effects.ModeChanged(mode):
            return {"effect": "mode", "mode": mode}
        case effects.DoseChanged(_, _, due, status, evidence):
            return {
                "effect": "dose",
                "status": status,
                "due": due,
                "evidence": evidence,
            }
        case effects.ReminderChanged(_, _, status, when, text):
            return {"effect": "reminder", "status": status, "when": when, "text": text}
        case effects.LedgerRow():
            return {"effect": "ledger", "activity": effect.activity}
        case _:
            return None
