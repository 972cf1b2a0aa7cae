routine_started: &of_a_routine
  fields:
    routine: &routine
      selector:
        device:
          multiple: true
          filter:
            integration: hearthside
            model: Routine
    resident: &resident
      selector:
        device:
          multiple: true
          filter:
            integration: hearthside
            model: Resident
step_changed: *of_a_routine
routine_escalated: *of_a_routine
routine_ended:
  fields:
    routine: *routine
    resident: *resident
    outcome:
      selector:
        select:
          translation_key: outcome
          multiple: true
          mode: list
          options:
            [completed, stopped, summon_timeout, left, interrupted, stuck, removed]

dose_changed:
  fields:
    resident: *resident
    status:
      selector:
        select:
          translation_key: dose_status
          multiple: true
          mode: list
          options: [due, taken, skipped, missed, unclear]
reminder_due:
  fields:
    resident: *resident

risk_changed: &of_a_level
  fields:
    at_least:
      selector:
        select:
          translation_key: level
          options: [low, medium, high, critical]
cause_began:
  fields:
    cause:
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
mode_changed:
  fields:
    mode:
      selector:
        select:
          translation_key: mode
          multiple: true
          options: [normal, night, visitor, away, "off"]

incident_opened: *of_a_level
incident_worsened: *of_a_level
incident_accepted: *of_a_level
incident_reopened: *of_a_level
incident_closed: *of_a_level
