"""Everything that a caller may ask for, each declared once.

Home Assistant's actions and the model's tools are both derived from this table.
"""

from . import activity, family, records, routines, safety

OPERATIONS = {
    operation.name: operation
    for module in (routines, safety, activity, family, records)
    for operation in module.OPERATIONS
}
