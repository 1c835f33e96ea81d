"""What the HTML pages share: their frame, their tables, and Jinja set to escape every value."""

from __future__ import annotations

from rich.cells import cell_len

_FRAME = """\
<!DOCTYPE html>
<html lang="{{ language }}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ title }}</title>
<style>
{% block style %}{% endblock %}
</style>
</head>
<body>
{% block body %}{% endblock %}
</body>
</html>
"""

_TABLE = """\
{% macro table(rows) %}
<table>
<tr>{% for cell in rows[0] %}<th>{{ cell }}</th>{% endfor %}</tr>
{% for row in rows[1:] %}
<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>
{% endfor %}
</table>
{%- endmacro %}
"""


def render_page(template: str, title: str, language: str, **values: object) -> str:
    """The template may extend "frame", and import from "table"."""
    import jinja2  # late, since no other format needs it

    templates = jinja2.Environment(
        loader=jinja2.DictLoader({"frame": _FRAME, "table": _TABLE}),
        autoescape=True,
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["cell_len"] = cell_len
    return templates.from_string(template).render(title=title, language=language, **values)
