"""The workshop's words for editing."""

from truco_rules.language.messages import N_

WORDS: dict[str, str] = {
    "bench.title": N_("Your own rules"),
    "bench.rules": N_("Rules"),
    "bench.see": N_("See"),
    "bench.settle": N_("Settle"),
    "bench.keep": N_("Keep"),
    "bench.undo": N_("Undo"),
    "bench.redo": N_("Redo"),
    "bench.play": N_("Play it now"),
    "bench.broken": N_("These rules cannot be played yet"),
    "yaml.title": N_("The rule file"),
    "yaml.note": N_("It holds only what you changed. You can type here too."),
    "yaml.label": N_("The rules in YAML"),
    "yaml.line": N_("Line {line}:"),
}
