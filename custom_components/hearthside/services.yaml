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

get_medicines:
  fields: &which_medicine
    medicine: *text
    resident: *text
remind_dose:
  fields: *which_medicine
record_dose:
  fields:
    medicine: *text
    status:
      default: taken
      selector:
        select:
          translation_key: dose_status
          options: [taken, skipped]
    dose: *text
    resident: *text
snooze_dose:
  fields: &whose
    resident: *text
set_stock:
  fields:
    medicine: &needed
      required: true
      selector:
        text:
    count:
      required: true
      selector:
        number: { min: 0, max: 10000, mode: box }

set_reminder:
  fields:
    text: *needed
    at:
      required: true
      selector:
        datetime:
    repeat: &repeat
      selector:
        select:
          translation_key: repeat
          options: [never, daily, weekdays, weekly]
    resident: *text
change_reminder:
  fields:
    reminder: *needed
    text: *text
    at: &time
      selector:
        datetime:
    repeat: *repeat
    resident: *text
list_reminders:
  fields: *whose
complete_reminder:
  fields: &which_reminder
    reminder: *needed
    resident: *text
cancel_reminder:
  fields: *which_reminder
get_agenda:
  fields: *whose

get_context:
  fields: *whose
log_feeling:
  fields:
    words: *needed
    resident: *text
send_message:
  fields:
    text: *needed
    contact: *contact
    resident: *text
leave_note:
  fields:
    text: *needed
    resident: *text
set_preferences:
  fields:
    slow_speech:
      selector:
        boolean:
    quiet_until: *time
    resident: *text
start_check_in:
  fields: *whose
get_summary:
  fields: *whose
send_summary:
  fields: *whose

remember:
  fields:
    text: *needed
    sort:
      default: general
      selector:
        select:
          translation_key: sort
          options: [general, family, preference, upcoming]
    replaces: *text
    resident: *text
recall:
  fields:
    words: *text
    limit:
      default: 10
      selector:
        number: { min: 1, max: 2000, mode: box }
    resident: *text
forget:
  fields:
    memory: *needed
    resident: *text
export_resident:
  fields: *whose
erase_resident:
  fields:
    resident: *needed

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
