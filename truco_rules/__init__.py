"""An engine for the Truco family of card games, in which the rules are data.

The imports under TYPE_CHECKING are the list of public names. Each is carried out only when its
name is first used, so that the command line starts quickly.
"""

import os
import re
from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

# A build puts cli/, rulesets/ and schemas/ beneath this package. In a checkout they are beside it.
if not os.path.isdir(os.path.join(__path__[0], "rulesets")):
    __path__.append(os.path.dirname(__path__[0]))

if TYPE_CHECKING:
    from truco_rules import events as events
    from truco_rules import tournaments as tournaments
    from truco_rules.bots.base import Bot as Bot
    from truco_rules.bots.master import MasterBot as MasterBot
    from truco_rules.bots.registry import make_bot as make_bot
    from truco_rules.bots.solver.playing.decision import Decision as Decision
    from truco_rules.engine.events import Event as Event
    from truco_rules.engine.fast import FastGame as FastGame
    from truco_rules.engine.game import Game as Game
    from truco_rules.engine.illegal_move import IllegalMove as IllegalMove
    from truco_rules.engine.machine.compiling import machine as machine
    from truco_rules.engine.setups import SetupError as SetupError
    from truco_rules.engine.view import Stakes as Stakes
    from truco_rules.engine.view import View as View
    from truco_rules.house import HouseRule as HouseRule
    from truco_rules.house import house_rules as house_rules
    from truco_rules.language.ruleset import Ruleset as Ruleset
    from truco_rules.loading import available as available
    from truco_rules.loading import load as load
    from truco_rules.loading import loads as loads
    from truco_rules.protocol.views import view_from_json as view_from_json
    from truco_rules.protocol.views import view_to_json as view_to_json
    from truco_rules.records.files import read_record as read_record
    from truco_rules.records.save_load import load_record as load_record
    from truco_rules.records.save_load import save_record as save_record
    from truco_rules.referee.referee import Prompt as Prompt
    from truco_rules.referee.referee import Referee as Referee
    from truco_rules.referee.session import Session as Session
    from truco_rules.referee.session import Stage as Stage
    from truco_rules.referee.settings import Player as Player
    from truco_rules.scenarios.runner import run_scenarios as run_scenarios
    from truco_rules.scorepad.pad import Line as Line
    from truco_rules.scorepad.pad import Scorepad as Scorepad
    from truco_rules.simulation.arena import arena as arena
    from truco_rules.simulation.batches import SimulationError as SimulationError
    from truco_rules.simulation.study import simulate as simulate
    from truco_rules.text.diagnostics import Diagnostic as Diagnostic
    from truco_rules.text.diagnostics import RulesetError as RulesetError
    from truco_rules.validation.files import validate as validate
    from truco_rules.wording.hints import hint as hint
    from truco_rules.wording.menu import Choice as Choice
    from truco_rules.wording.menu import choices as choices
    from truco_rules.wording.narration import Narrator as Narrator
    from truco_rules.wording.situation import situation as situation
    from truco_rules.wording.terms import Terms as Terms
    from truco_rules.wording.translator import Translator as Translator
    from truco_rules.wording.typed import AmbiguousMove as AmbiguousMove
    from truco_rules.wording.typed import UnknownMove as UnknownMove
    from truco_rules.wording.typed import parse_move as parse_move
    from truco_rules.wording.typed import parse_moves as parse_moves
else:
    # Python skips those imports, so each name's module is read from the text of this file.
    _IMPORTS = re.findall(r"from (\S+) import (\w+) as \2\b", __spec__.loader.get_source(__name__))
    _MODULES = {name: module for module, name in _IMPORTS}
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if _MODULES[name] == __name__:
            return import_module(f"{__name__}.{name}")
        globals()[name] = getattr(import_module(_MODULES[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
