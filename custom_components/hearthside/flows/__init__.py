"""Setting up a home.

A `Form` says what may be entered and turns it into what is stored. Forms know
nothing of Home Assistant's flows, so any other editor can use them: `Form.read`
takes stored data too. `Page` shows a form as one step of a flow.
"""
