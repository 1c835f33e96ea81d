"""What to say when an optional part of the package is not installed."""

from __future__ import annotations

from truco_rules.language.messages import Message


def install_command(extra: str) -> str:
    return f'pip install "truco-rules[{extra}]"'


def needs_extra(name: str, extra: str) -> Message:
    """`name` is a command, an option or a product, and so reads the same in every language."""
    return Message(
        '{name} needs this package\'s "{extra}" extra: {command}',
        name=name,
        extra=extra,
        command=install_command(extra),
    )
