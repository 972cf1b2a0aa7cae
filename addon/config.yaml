name: Hearthside
version: 0.1.0
slug: hearthside
description: An always-on kiosk for the resident, and an MCP server for assistants
url: https://github.com/hearthside-care/hearthside
arch:
  - aarch64
  - amd64
homeassistant: 2026.10.0
homeassistant_api: true
discovery:
  - hearthside
ingress: true
panel_title: Hearthside add-on
panel_icon: mdi:key-chain
# The ingress port is always plain http, whatever the certificate.
watchdog: http://[HOST]:[PORT:8099]/health
ports:
  8321/tcp: 8321
map:
  - ssl
options:
  allowed_hosts: []
schema:
  allowed_hosts:
    - match(^[\w.-]+$)
  certfile: str?
  keyfile: str?
