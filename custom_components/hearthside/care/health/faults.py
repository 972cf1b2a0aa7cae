"""Raising and clearing faults. The shell shows each as a repair."""

from ..moment import Moment
from .fault import Failing, Fault, fault_key


def report(m: Moment, failing: Failing, subject: str = "", /, **details: str) -> bool:
    """Raise a fault. Return whether it is new."""
    key = fault_key(failing, subject)
    if key in m.state.faults:
        return False
    m.state.faults[key] = Fault(failing, subject, m.now, details)
    m.record("fault", "began", failing=failing, about=subject)
    return True


def mend(m: Moment, failing: Failing, subject: str = "") -> bool:
    """Clear a fault. Return whether there was one."""
    if m.state.faults.pop(fault_key(failing, subject), None) is None:
        return False
    m.record("fault", "ended", failing=failing, about=subject)
    return True
