# Words are in translations/en.json. Once a home is loaded, the fields `routine`,
# `resident` and `contact` become lists of its own (action_choices.py).
start_routine:
  fields:
    routine:
      required: true
      example: tea
      selector:
        text:
    wait:
      selector:
        boolean:
stop_routine:
  fields: &which
    routine: &routine
      example: tea
      selector:
        text:
    resident: &text
      selector:
        text:
complete_step:
  fields:
    routine: *routine
    resident: *text
    step:
      selector:
        number: { min: 1, max: 1000, mode: box }
get_step:
  fields: *which
repeat_step:
  fields: *which
report_stuck:
  fields: *which

create_key:
  fields:
    label:
      required: true
      example: Anna's Claude
      selector:
        text:
    role:
      selector:
        select: { options: [resident, family], translation_key: key_role }
    resident: *text
get_family_dashboard:
  fields:
    resident: *text
list_keys:
revoke_key:
  fields:
    key_id:
      required: true
      selector:
        text:
pair_kiosk:
  fields:
    code:
      required: true
      example: 482 913
      selector:
        text:
    surface:
      required: true
      example: Kitchen tablet
      selector:
        text:

assess_risk:
get_hazards:
get_doors:
light_the_way:
  fields:
    brightness:
      selector:
        number: { min: 1, max: 100, unit_of_measurement: "%" }
report_event:
  fields:
    event:
      required: true
      example: dizzy
      selector:
        select:
          translation_key: event
          mode: dropdown
          options:
            - fall
            - stroke
            - heart
            - breathing
            - choking
            - bleeding
            - burn
            - overdose
            - medical
            - fire
            - gas
            - intruder
            - help
            - self_harm
            - dizzy
            - unwell
    words: *text
    resident: *text
set_mode:
  fields:
    mode:
      required: true
      example: visitor
      selector:
        select:
          translation_key: mode
          options: [normal, night, visitor, away, "off"]
    until:
      selector:
        datetime:
confirm:
  fields:
    confirmation:
      required: true
      selector:
        text:
declare_sensor_faulty:
  fields:
    sensor:
      required: true
      example: binary_sensor.kitchen_smoke
      selector:
        entity:

contact_family:
  fields:
    contact: &contact
      example: daughter
      selector:
        text:
    words: *text
    resident: *text
accept_incident:
  fields:
    contact: *contact
resolve_incident:
start_drill:

get_timeline:
  fields:
    subject: *text
    kind:
      example: incident
      selector:
        text:
    limit:
      default: 200
      selector:
        number: { min: 1, max: 1000, mode: box }
get_ledger:
  fields:
    activity: *text
    days:
      default: 1
      selector:
        number: { min: 1, max: 366, mode: box }
    resident: *text
