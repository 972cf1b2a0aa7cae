"""The kiosk and the MCP server. All care logic stays in the integration."""

VERSION = "0.1.0"
