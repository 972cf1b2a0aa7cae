configuration:
  allowed_hosts:
    name: More host names
    description: >-
      Names by which MCP clients reach this machine, with no http:// or port. IP addresses, homeassistant.local and
      the names in Home Assistant's own URLs always work.
  certfile:
    name: Certificate
    description: A file in /ssl, such as fullchain.pem. With it the port serves https, and the kiosk can listen.
  keyfile:
    name: Private key
    description: The certificate's key in /ssl, such as privkey.pem.
network:
  8321/tcp: The kiosk and the MCP server
