set_state:
  name: Set a simulated state
  description: Changes a simulated sensor or device, as if by itself.
  fields:
    entity_id:
      name: Entity
      required: true
      selector: { entity: { filter: { integration: simulated_house } } }
    state:
      name: State
      description: >-
        On, off, open, closed, pressed, a number, unknown or unavailable, in lower
        case. "on" brings back an unavailable speaker, notifier or button.
      required: true
      selector: { text: }
move:
  name: Move the resident
  description: Puts her in a room, or out of the house.
  fields:
    room:
      name: Room
      required: true
      selector:
        select: { options: [kitchen, living_room, bedroom, bathroom, hall, out] }
speak:
  name: Speak as the resident
  description: Runs a satellite's pipeline on her words, and returns the reply.
  fields:
    text:
      name: Words
      description: Empty for silence, which ends a satellite's listening.
      required: true
      selector: { text: }
    satellite:
      name: Satellite
      description: By default, the one in her room.
      selector:
        entity: { filter: { integration: simulated_house, domain: assist_satellite } }
set_fault:
  name: Break or mend a device
  description: Changes how a simulated device takes commands.
  fields:
    target:
      name: Target
      description: An entity's id, or notify.simulated_pager.
      required: true
      selector: { text: }
    fault:
      name: Fault
      description: >-
        Hang never returns, fail raises an error, and jam succeeds but does nothing.
        Missing unregisters the pager.
      required: true
      selector: { select: { options: [none, hang, fail, jam, missing] } }
read:
  name: Read the house
  description: Returns its states and faults, and all that was said, heard and sent.
