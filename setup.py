"""Compile the hot modules with mypyc where that works. Everything else is in pyproject.toml.

TRUCO_BUILD=pure skips it, and TRUCO_BUILD=compiled makes a failure an error. An editable
install is always pure, so that edits take effect. A CI job installs afresh on each run, and would
never win back the time, so it is pure unless TRUCO_BUILD is set.
"""

import os
import sys

from setuptools import setup
from setuptools.command.build_ext import build_ext

HOT_MODULES = {
    "language": "moves payouts ranking",
    "engine": "memory position refusals seating shuffle stakes tally viewing",
    "engine/clauses": "card_facts effects gates hand_facts match_facts moment own_moves patterns "
    "phrases program reading",
    "engine/machine": "dispatch",
    "engine/rules": "bets counts dealing envido flor folding hands holdings payouts redeals "
    "scoring senas tricks truco",
    "wording": "sentences speech",
    "referee": "offers",
    "bots/heuristics": "betting card_choice decision odds policy sure_bets trials",
    "bots/search": "beliefs certainty clues rollouts sampler",
    "scorepad": "clauses",  # only a compiled class can extend one
    "simulation": "columns headway quick student",
}
IS_IN_CI = os.environ.get("CI", "").lower() not in ("", "0", "false")
BUILD = os.environ.get("TRUCO_BUILD") or ("pure" if IS_IN_CI else "auto")
if "--pure" in sys.argv:  # from the pre-commit hook, which cannot set a variable
    sys.argv.remove("--pure")
    BUILD = "pure"


class BuildOrStayPure(build_ext):
    def run(self):
        try:
            super().run()
        except Exception as error:
            if BUILD == "compiled":
                raise
            # Half a set of extensions would be worse than none.
            for path in filter(os.path.exists, self.get_outputs()):
                os.remove(path)
            print(
                f"truco-rules: not compiled, so running in pure Python ({error})", file=sys.stderr
            )


def extensions():
    if BUILD == "pure" or "bdist_wheel" not in sys.argv or sys.implementation.name != "cpython":
        return []
    paths = [
        f"truco_rules/{package}/{module}.py"
        for package, modules in HOT_MODULES.items()
        for module in modules.split()
    ]
    # Only these modules are being checked; the packages that others import are not installed.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    try:
        from mypyc.build import mypycify

        return mypycify([*flags, *paths], group_name="truco_rules.native")
    except (Exception, SystemExit) as error:
        if BUILD == "compiled":
            raise
        print(f"truco-rules: not compiled, so running in pure Python ({error})", file=sys.stderr)
        return []


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildOrStayPure})
