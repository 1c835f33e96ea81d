"""Write data as YAML that our reader gives back unchanged."""

from __future__ import annotations

from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Quote whatever our reader would not give back as the same text.
        misread = data.lower() in ("null", "true", "false") or data.lstrip("+-").isdigit()
        style = '"' if misread or not data.isprintable() or not data[:1].isalnum() else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def dump_yaml(data: Any, flow: bool | None = None) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=flow,
        width=1 << 20,
    )


def inline_yaml(value: Any) -> str:
    """Any value on one line."""
    return dump_yaml([value], flow=True).strip()[1:-1]
