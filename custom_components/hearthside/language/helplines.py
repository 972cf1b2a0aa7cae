"""Numbers to ring, by country."""

from .phrasebook import Line

_EMERGENCY = {
    "999": "GB HK MY MO",
    "911": "US CA MX PH",
    "000": "AU",
    "111": "NZ",
    "120": "CN",
    "119": "TW JP KR",
    "995": "SG",
    "1990": "LK",
    "112": "IN IE AT BE BG CH CY CZ DE DK EE ES FI FR GR HR HU IS IT LT LU LV MT NL NO "
    "PL PT RO SE SI SK",
}
_AMBULANCE = {
    country: number
    for number, countries in _EMERGENCY.items()
    for country in countries.split()
}
_FIRE = {"CN": "119", "LK": "110"}
_POLICE = {"CN": "110", "TW": "110", "JP": "110", "KR": "112", "SG": "999", "LK": "119"}
_CRISIS = {
    "US": "988",
    "CA": "988",
    "GB": "116 123",
    "IE": "116 123",
    "IN": "14416",
    "CN": "12356",
    "DE": "0800 111 0 111",
    "ES": "024",
    "FR": "3114",
    "AU": "13 11 14",
}


def emergency_number(
    country: str | None, *, fire: bool = False, police: bool = False
) -> str | Line:
    """Return the number for an ambulance, unless another service is needed."""
    service = _FIRE if fire else _POLICE if police else {}
    code = country or ""
    return service.get(code) or _AMBULANCE.get(code) or Line("emergency_services")


def crisis_line(country: str | None) -> str | None:
    """Return the number for someone who is thinking of harming herself."""
    return _CRISIS.get(country or "")
