blueprint:
  name: "Hearthside: start a routine on entering a room"
  description: >-
    Starts a routine when someone comes into a room between two times of day. It
    does nothing while any routine is running.
  domain: automation
  input:
    routine:
      name: Routine
      selector:
        device:
          filter:
            integration: hearthside
            model: Routine
    sensors:
      name: Motion or presence sensors
      selector:
        entity:
          multiple: true
          filter:
            domain: binary_sensor
            device_class: [motion, occupancy, presence]
    after:
      name: From
      default: "08:00:00"
      selector:
        time:
    before:
      name: Until
      description: This may be past midnight. The same time twice means all day.
      default: "20:00:00"
      selector:
        time:
    cool_down:
      name: Cool-down
      description: How long to leave it before starting the routine again.
      default: 240
      selector:
        number:
          min: 1
          max: 1440
          mode: box
          unit_of_measurement: min

triggers:
  # A sensor that comes back from being unavailable has seen nobody come in.
  - trigger: state
    entity_id: !input sensors
    from: "off"
    to: "on"

conditions:
  - condition: time
    after: !input after
    before: !input before
  - alias: The cool-down is over
    condition: template
    value_template: >-
      {% set last = this.attributes.get('last_triggered') %}
      {{ not last or now() - last >= timedelta(minutes=cool_down) }}
  - not:
      - condition: hearthside.routine_running

max_exceeded: silent

variables:
  cool_down: !input cool_down
  routine: !input routine

actions:
  - action: hearthside.start_routine
    data: "{{ {'routine': device_attr(routine, 'model_id')} }}"
