"""A rule sheet as one HTML page, laid out to be printed."""

from __future__ import annotations

from truco_rules.sheet.sheet import Sheet
from truco_rules.sheet.templates import render_page

_PAGE = """\
{% extends "frame" %}
{% from "table" import table %}
{% block style %}
@page { margin: 8mm }
body { font: 10pt/1.3 Georgia, "Times New Roman", serif; color: #222; margin: 1em auto;
  padding: 0 1em; max-width: 66em; overflow-wrap: break-word }
main { columns: 2 24em; column-gap: 1.6em }
h1 { margin: 0 0 .2em; font-size: 1.7em } header p, section p { margin: .2em 0 }
h2 { margin: .5em 0 .15em; font-size: 1.2em; border-bottom: 1px solid #999; break-after: avoid }
ul { margin: 0; padding-left: 1.5em } li, table { break-inside: avoid }
ul.glossary { padding: 0 } .glossary li { display: inline }
.glossary li + li::before { content: "• " }
table { border-collapse: collapse; margin-top: .3em; width: 100% }
td, th { border: 1px solid #bbb; padding: 0 .3em; text-align: left; vertical-align: top }
ol { display: flex; flex-wrap: wrap; gap: .3em .7em; list-style: none; padding: 0; margin: .3em 0 }
ol li { text-align: center } small { display: block; max-width: 9em; margin: auto }
.card { display: inline-block; width: 1.45em; padding: .15em 0; margin: 0 1px; background: #fffdf5;
  border: 1px solid #555; border-radius: 4px; font: bold 1.1em/1.1 sans-serif }
.blue { color: #1c57a5 } .green { color: #25712f } .yellow { color: #a87400 }
.red { color: #b3261e } .magenta { color: #8b2a9b } .black { color: #111 }
@media print {
  body { font-size: 7.5pt; line-height: 1.17; margin: 0; padding: 0; max-width: none }
}
{% endblock %}
{% block body %}
<header>
<h1>{{ sheet.title }}</h1>
{% for credit in sheet.credits %}
<p>{{ credit }}</p>
{% endfor %}
</header>
<b>{{ sheet.ranking_heading }}</b>
<ol>
{% for section in sheet.sections %}
{% for tier in section.ranking %}
<li>
{%- for face in tier.faces -%}
<span class="card {{ face.color }}">{{ face.rank }}<br>{{ face.symbol }}</span>
{%- endfor -%}
<small>{{ tier.label }}</small></li>
{% endfor %}
{% endfor %}
</ol>
<main>
{% for section in sheet.sections %}
<section>
<h2>{{ section.heading }}</h2>
<ul{% if section.is_glossary %} class="glossary"{% endif %}>
{% for sentence in section.sentences %}
<li>{{ sentence }}</li>
{% endfor %}
</ul>
{% if section.table %}
{{ table(section.table) }}
{% endif %}
</section>
{% endfor %}
</main>
{% endblock %}
"""


def as_html(sheet: Sheet) -> str:
    return render_page(_PAGE, sheet.title, sheet.language, sheet=sheet)
