routine_running:
  fields:
    routine:
      selector:
        device:
          multiple: true
          filter:
            integration: hearthside
            model: Routine
    resident:
      selector:
        device:
          multiple: true
          filter:
            integration: hearthside
            model: Resident
risk_at_least:
  fields:
    at_least:
      required: true
      default: high
      selector:
        select:
          translation_key: level
          options: [low, medium, high, critical]
cause_present:
  fields:
    cause:
      required: true
      selector:
        select:
          translation_key: cause
          multiple: true
          mode: dropdown
          options:
            - up_at_night
            - unwell
            - missed_dose
            - night_door
            - stove
            - cold
            - hot
            - water
            - blind
            - stuck
            - dizzy
            - wants_family
            - no_answer
            - emergency
            - help_button
            - fall
            - gas
            - smoke
            - co
mode_is:
  fields:
    mode:
      required: true
      selector:
        select:
          translation_key: mode
          multiple: true
          options: [normal, night, visitor, away, "off"]
