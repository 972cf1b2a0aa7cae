blueprint:
  name: "Hearthside: start a routine at a time"
  description: Starts a routine at the same time on the days that you choose.
  domain: automation
  input:
    routine:
      name: Routine
      selector:
        device:
          filter:
            integration: hearthside
            model: Routine
    time:
      name: Time
      selector:
        time:
    days:
      name: Days
      default: [mon, tue, wed, thu, fri, sat, sun]
      selector:
        select:
          multiple: true
          mode: list
          options:
            - { value: mon, label: Monday }
            - { value: tue, label: Tuesday }
            - { value: wed, label: Wednesday }
            - { value: thu, label: Thursday }
            - { value: fri, label: Friday }
            - { value: sat, label: Saturday }
            - { value: sun, label: Sunday }

triggers:
  - trigger: time
    at: !input time

conditions:
  - condition: time
    weekday: !input days

variables:
  routine: !input routine

actions:
  - action: hearthside.start_routine
    data: "{{ {'routine': device_attr(routine, 'model_id')} }}"
