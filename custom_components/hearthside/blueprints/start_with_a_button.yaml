blueprint:
  name: "Hearthside: start a routine with a button"
  description: >-
    Starts a routine when a button is pressed. Pressing it again while that
    routine is running changes nothing.
  domain: automation
  input:
    routine:
      name: Routine
      selector:
        device:
          filter:
            integration: hearthside
            model: Routine
    button:
      name: Button
      selector:
        entity:
          filter:
            domain: [event, input_button, binary_sensor]

triggers:
  - trigger: state
    entity_id: !input button
    not_from: unavailable
    not_to: [unavailable, unknown, "off"]

conditions:
  - alias: It was pressed, and has not merely come online
    condition: template
    value_template: >-
      {{ trigger.from_state is not none
         and (trigger.to_state.state != 'on' or trigger.from_state.state == 'off') }}

max_exceeded: silent

variables:
  routine: !input routine

actions:
  - action: hearthside.start_routine
    data: "{{ {'routine': device_attr(routine, 'model_id')} }}"
