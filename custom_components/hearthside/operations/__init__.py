"""Everything that a caller may ask for, each declared once.

Home Assistant's actions and the model's tools are both derived from this table.
"""

from . import (
    activity,
    cameras,
    coaching,
    company,
    dashboard,
    family,
    keys,
    kiosks,
    medicines,
    memory,
    records,
    reminders,
    routines,
    safety,
)

OPERATIONS = {
    operation.name: operation
    for module in (
        routines,
        coaching,
        cameras,
        safety,
        activity,
        family,
        dashboard,
        keys,
        kiosks,
        medicines,
        reminders,
        company,
        memory,
        records,
    )
    for operation in module.OPERATIONS
}
