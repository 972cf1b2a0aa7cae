from hypothesis import settings

# Before the test plugin can put its own package of this name in our place.
import custom_components  # noqa: F401

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")
