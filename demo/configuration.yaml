# The address is not set here: Home Assistant reverts an `http:` section after
# five minutes unless somebody confirms it.
homeassistant:
  name: Simulated home
  country: GB
  currency: GBP
  language: en
  latitude: 52.5
  longitude: -1.9
  time_zone: Europe/London
  unit_system: metric
  internal_url: !env_var DEMO_URL
  media_dirs:
    local: !env_var DEMO_MEDIA

assist_pipeline:
history:
logbook:
mobile_app:

automation: !include automations.yaml
script: !include scripts.yaml

script simulated:
  simulated_responder:
    alias: Responder (simulated)
    description: Stands in for a call to a response service. It calls nobody.
    mode: parallel
    fields:
      name: { selector: { text: } }
      address: { selector: { text: } }
      words: { selector: { text: } }
      time: { selector: { text: } }
      message: { selector: { text: } }
    sequence:
      - event: simulated_responder_called
        event_data:
          name: "{{ name | default('') }}"
          address: "{{ address | default('') }}"
          words: "{{ words | default('') }}"
          time: "{{ time | default('') }}"
          message: "{{ message | default('') }}"
