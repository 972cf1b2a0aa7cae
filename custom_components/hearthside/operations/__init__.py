"""Everything that a caller may ask for, each declared once.

Home Assistant's actions and the model's tools are both derived from this table.
"""

from . import (
    company,
    family,
    keys,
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
        safety,
        family,
        keys,
        medicines,
        reminders,
        company,
        memory,
        records,
    )
    for operation in module.OPERATIONS
}
