"""The events that a Game returns."""

from truco_rules.engine.events import *  # noqa: F403
from truco_rules.engine.events import __all__ as __all__
