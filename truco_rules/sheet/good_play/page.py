"""A report on good play as one HTML page, with its charts in SVG."""

from __future__ import annotations

from truco_rules.sheet.good_play.report import PlayReport
from truco_rules.sheet.good_play.tips import percent
from truco_rules.sheet.templates import render_page

# Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
COLORS = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#f0e442", "#777777")

_PAGE = """\
{% extends "frame" %}
{% from "table" import table %}
{% block style %}
body { font: 16px/1.45 system-ui, sans-serif; color: #222; background: #fff; margin: 1em auto;
  padding: 0 1em; max-width: 66em; overflow-wrap: break-word }
h1 { margin-bottom: .3em } h2 { border-bottom: 1px solid #999; margin: 1.4em 0 .4em }
h3 { font-size: 1em; margin: .8em 0 0 } p, ul { margin: .4em 0; max-width: 52em }
.figures { display: flex; flex-wrap: wrap; gap: 1.2em 2.5em; margin-top: 1em }
figure { margin: 0; max-width: 100%; break-inside: avoid }
figcaption { font-size: .9em; margin-bottom: .3em; max-width: 30em }
figcaption b { display: block; font-size: 1.1em }
figcaption span { margin-right: .8em; display: inline-block }
figcaption i { display: inline-block; width: .8em; height: .8em; margin-right: .3em }
svg { max-width: 100%; height: auto; font-size: 13px; fill: #222 }
table { border-collapse: collapse }
td, th { border-bottom: 1px solid #ddd; padding: .1em 0 .1em 1.5em; text-align: right }
td:first-child { text-align: left; padding-left: 0 }
{% endblock %}
{% block body %}
<h1>{{ report.title }}</h1>
{% for note in report.notes %}
<p>{{ note }}</p>
{% endfor %}
{% for section in report.sections %}
<section>
<h2>{{ section.heading }}</h2>
{% for note in section.notes %}
<p>{{ note }}</p>
{% endfor %}
{% for name, tips in section.tips.items() %}
{% if name %}<h3>{{ name }}</h3>{% endif %}
<ul>
{% for tip in tips %}
<li>{{ tip }}</li>
{% endfor %}
</ul>
{% endfor %}
<div class="figures">
{% for chart in section.charts %}
{% set longest = chart.rows | map("first") | map("cell_len") | max %}
{% set left = 16 + 8 * [longest, 5] | max %}
{% set bar = 130 if chart.columns | length < 3 else 56 %}
{% set width, height = left + (bar + 56) * chart.columns | length, 20 + 18 * chart.rows | length %}
<figure>
<figcaption><b>{{ chart.title }}</b>
{% for name in chart.series %}
<span><i style="background: {{ color(chart.inks[loop.index0]) }}"></i>{{ name }}</span>
{% endfor %}
</figcaption>
<svg role="img" aria-label="{{ chart.title }}" width="{{ width }}" height="{{ height }}"
 viewBox="0 0 {{ width }} {{ height }}">
<text y="13" font-weight="bold">{{ chart.axis }}</text>
{% for column in chart.columns %}
<text x="{{ left + (bar + 56) * loop.index0 }}" y="13" font-weight="bold">{{ column }}</text>
{% endfor %}
{% for label, bars in chart.rows %}
<g transform="translate(0 {{ 2 + 18 * loop.index }})">
<text y="12">{{ label }}</text>
{% for shares in bars %}
{% if shares is not none %}
<g transform="translate({{ left + (bar + 56) * loop.index0 }} 0)">
<rect width="{{ bar }}" height="15" fill="#e9e9e9"/>
{% for share in shares %}
{% if share >= 0.005 %}
<rect x="{{ (bar * shares[:loop.index0] | sum) | round(1) }}" width="{{ (bar * share) | round(1) }}"
 height="15" fill="{{ color(chart.inks[loop.index0]) }}">\
<title>{{ chart.series[loop.index0] }}: {{ percent(share) }}</title></rect>
{% endif %}
{% endfor %}
{% if chart.has_totals %}
<text x="{{ bar + 42 }}" y="12" text-anchor="end">{{ percent(shares | sum) }}</text>
{% endif %}
</g>
{% endif %}
{% endfor %}
</g>
{% endfor %}
</svg>
</figure>
{% endfor %}
{% for grid in section.grids %}
<figure>
<figcaption>{{ grid.title }}</figcaption>
{% if grid.shades %}
{% set width, height = 54 * grid.cells | length, 30 * grid.cells | length %}
<svg role="img" aria-label="{{ section.heading }}" width="{{ width }}" height="{{ height }}"
 viewBox="0 0 {{ width }} {{ height }}" text-anchor="middle">
{% for row in grid.cells %}
{% set y = loop.index0 %}
{% for cell in row %}
{% set x = loop.index0 %}
{% if x and y %}
{% set shade = grid.shades[y - 1][x - 1] - 0.5 %}
<rect x="{{ 54 * x }}" y="{{ 30 * y }}" width="53" height="29" fill="{{ color(shade < 0) }}"
 opacity="{{ (1.2 * shade | abs) | round(2) }}"/>
{% endif %}
<text x="{{ 54 * x + 27 }}" y="{{ 30 * y + 19 }}"\
{% if not (x and y) %} font-weight="bold"{% endif %}>{{ cell }}</text>
{% endfor %}
{% endfor %}
</svg>
{% else %}
{{ table(grid.cells) }}
{% endif %}
</figure>
{% endfor %}
</div>
</section>
{% endfor %}
{% endblock %}
"""


def color(series: int) -> str:
    return COLORS[series % len(COLORS)]


def as_html(report: PlayReport) -> str:
    return render_page(
        _PAGE, report.title, report.language, report=report, color=color, percent=percent
    )
