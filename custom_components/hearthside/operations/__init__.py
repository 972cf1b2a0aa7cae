"""Everything that a caller may ask for, each declared once.

Home Assistant's actions and the model's tools are both derived from this table.
"""

from . import family, records, routines, safety

OPERATIONS = {
    operation.name: operation
    for module in (routines, safety, family, records)
    for operation in module.OPERATIONS
}
