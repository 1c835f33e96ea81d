"""Seeded mutations of the shipped rulesets: of their meaning, and of their text."""

import random

from support import ROOT, SHIPPED, load
from truco_rules.language.dump import dump_yaml
from truco_rules.language.schema import schema

ODD_VALUES = [None, 0, 1, 2, 3, 7, -1, 10_000, True, "", "x", "1e", "A", [], {}, [1], {"adds": 1}]
PAYOUTS = [0, 1, 2, 5, "never", "any", "match", "leader_lacks", "winner_lacks"]
PAYOUTS.append({"in_malas": "winner_lacks_malas", "otherwise": 2})
JUNK = [*"\t:-[]{},\"'#&*!|>%\n \xa0“\x1b", "no", "010", "1e3", "null", "---", "<<", "*a", "&a"]


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def set_a_reading(data, luck):
    """Set any key that the schema has to a value that it allows."""
    node, rule = data, schema("ruleset")
    while True:
        key = luck.choice([k for k in rule["properties"] if k not in ("extends", "format")])
        rule = rule["properties"][key]
        if "properties" not in rule or not isinstance(node.get(key), dict):
            break
        node = node[key]
    if "enum" in rule:
        node[key] = luck.choice(rule["enum"])
    elif "boolean" in rule["type"]:
        node[key] = luck.random() < 0.5
    elif "integer" in rule["type"]:
        node[key] = luck.choice([0, 1, 2, 6, 25])


def change_a_call(data, luck):
    chant = luck.choice(list(data["chants"].values()))
    names = list(chant["calls"])
    call = chant["calls"][luck.choice(names)]
    key = luck.choice(["accepted", "adds", "declined", "declined", "raises", "times", "opens"])
    if key in ("raises", "opens"):
        (call if key == "raises" else chant)[key] = luck.sample(names, luck.randint(0, 2))
    elif key == "times":
        call[key] = luck.randint(1, 3)
    else:
        call.pop({"accepted": "adds", "adds": "accepted"}.get(key), None)
        call[key] = luck.choice(PAYOUTS)


def borrow_a_section(data, luck):
    other = load(luck.choice(SHIPPED)).to_dict()
    key = luck.choice(["duels", "brink", "redeals", "tricks", "fold", "match", "envido", "flor"])
    source, target = (other["chants"], data["chants"]) if key in other["chants"] else (other, data)
    if key in source:
        target[key] = source[key]


def damage_a_value(data, luck):
    everything = list(places(data))
    node, key = luck.choice(everything)
    other, other_key = luck.choice(everything)
    if luck.random() < 0.3:
        del node[key]
    elif luck.random() < 0.5 and not isinstance(other[other_key], dict | list):
        node[key] = other[other_key]
    else:
        node[key] = luck.choice(ODD_VALUES)


def damage_the_text(text, luck):
    lines = text.split("\n")
    number = luck.randrange(len(lines))
    line, at = lines[number], luck.randint(0, len(lines[number]))
    lines[number] = luck.choice(
        ["", f"{line}\n{line}", line[1:], line[:at], line[:at] + luck.choice(JUNK) + line[at + 1 :]]
    )
    return "\n".join(lines)


def mutant(seed):
    luck = random.Random(seed)
    name = luck.choice(SHIPPED)
    if luck.random() < 0.3:
        text = (ROOT / "rulesets" / f"{name}.yaml").read_text("utf-8")
        for _ in range(luck.randint(1, 2)):
            text = damage_the_text(text, luck)
        return text
    data = load(name).to_dict()
    for _ in range(luck.randint(1, 5)):
        luck.choice([set_a_reading, change_a_call, borrow_a_section])(data, luck)
    if luck.random() < 0.4:
        damage_a_value(data, luck)
    return dump_yaml(data)
