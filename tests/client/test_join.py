"""`truco join` against real servers."""

import json
import os
import re
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from support import load, solvers, truco, write
from support.databases import plant
from support.devices import Device
from support.joining import ONES, Joined
from support.serving import Server, play_on
from support.tables import FOUR

from truco_rules.client.joining import seated
from truco_rules.client.link import TableLink
from truco_rules.client.tokens import Tickets

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")

SPY = """
import truco_rules as tr

class Spy(tr.Bot):
    def choose(self, view):
        assert "pass" not in view.legal
        return view.legal[0]
    def interject(self, view):
        assert "pass" not in view.legal
        print("OFFERED")
    def signals(self, view):
        return list(self.rules.senas)[:1]
    def observe(self, view):
        print("OBSERVED", view.history[0].number)

class Eager(tr.Bot):
    def choose(self, view):
        return view.legal[0]
    def follow_up(self, view):
        return view.legal[0]

class Cheat(tr.Bot):
    def choose(self, view):
        return "nothing"
"""


def link(server, table):
    return f"{server.url}/t/{table}"


def tickets():
    return list(Path(os.environ["XDG_DATA_HOME"]).glob("truco-rules/seats/*/*.json"))


def until_asked(other):
    """Play another seat's cards until the terminal's seat is asked."""
    other.until(lambda: other.view is not None)
    while other.view["turn"] in (other.view["seat"], None):
        other.move(other.view["legal"][0]) if other.is_asked else other.receive()


def cards_played(client, seat):
    return [e for e in client.view["history"] if e["type"] == "CardPlayed" and e["seat"] == seat]


def test_a_script_seats_a_bot_starts_and_finishes_a_match(server):
    table = server.open_table(target=3)
    done = truco("join", link(server, table), typed="bot 2 easy\nstart\nhint\n?\ntruco 1e\n" + ONES)
    assert done.exit_code == 0
    for text in ("Seat 2: bot (easy)", "Your cards:", "Hint: ", 'Type "chat"', "Match over."):
        assert text in done.stdout
    assert "only a card and then a call" in done.stdout
    assert "without your answer" not in done.stdout
    watched = truco("join", link(server, table), "--watch", "--lang", "es")
    assert "Fin del partido" in watched.stdout
    assert "> " not in watched.stdout


def test_a_character_is_seated_by_name_and_talks(server):
    done = truco(
        "join", link(server, server.open_table(target=1)), typed="bot 2 Tero\nstart\n" + ONES
    )
    for text in ("Seat 2: Tero", "<Tero> ", "Match over."):
        assert text in done.stdout


def test_a_character_of_ones_own_plays_while_the_rules_are_solved(server, monkeypatch):
    solvers.unsolved(monkeypatch, f"open('started', 'w'); {solvers.STUCK}")
    table = server.open_table(seats=["human", "easy"], target=1)
    before = set(psutil.Process().children())
    assert "Match over." in truco("join", link(server, table), "--bot", "zorro").stdout
    assert Path("started").exists()
    assert set(psutil.Process().children()) <= before


def test_the_end_of_the_input_keeps_the_seat_and_a_second_run_returns_to_it(server):
    table = server.open_table(seats=["easy", "human"], start="when_full")
    first = truco("join", link(server, table), "--name", "Ana", typed="")
    second = truco("join", link(server, table), typed="")
    assert "Your seat is kept" in first.stdout
    assert "Seat 2: Ana [your seat, host]" in second.stdout
    assert re.search("Your cards: .*", first.stdout)[0] in second.stdout
    (ticket,) = tickets()
    assert stat.S_IMODE(ticket.stat().st_mode) == 0o600
    assert json.loads(ticket.read_text())["format"] == 1


def test_a_kept_seat_is_found_or_mentioned_when_the_name_or_link_is_spelt_otherwise(server):
    address = link(server, server.open_table(seats=["human", "easy"]))
    truco("join", address, "--name", "Ana Paz", typed="")
    same = truco("join", address.removeprefix("http://"), "--name", "ana  paz", typed="")
    assert ("Seat 1: Ana Paz [your seat" in same.stdout, same.stderr) == (True, "")
    for other in [(address, "--name", "Anna"), (address.replace("127.0.0.1", "localhost"),)]:
        refused = truco("join", *other, typed="")
        assert f"run: truco join {address} --name 'Ana Paz'\n" in refused.stderr
        assert "every seat is taken" in refused.stderr
    with seated(TableLink.parse(address)):
        assert "run:" not in truco("join", address, "--name", "Bea", typed="").stderr
    elsewhere = link(server, server.open_table(seats=["human", "easy"]))
    assert truco("join", elsewhere, "--name", "Bea", typed="").stderr == ""


@pytest.mark.parametrize(
    ("server_name", "scheme"),
    [
        ("127.0.0.1:8000", "http"),
        ("127.0.0.1", "http"),
        ("[::1]", "http"),
        ("localhost:8000", "http"),
        ("truco.example", "https"),
        ("truco.example:443", "https"),
    ],
)
def test_a_link_needs_no_scheme(server_name, scheme):
    assert str(TableLink.parse(f"{server_name}/t/abc")) == f"{scheme}://{server_name}/t/abc"


def test_who_shares_a_seat_on_one_machine(server):
    table = TableLink.parse(link(server, server.open_table(seats=["human"] * 6)))
    with (
        seated(table, "Ana") as ana,
        seated(table, "Bea", seat=5) as bea,
        seated(table, "Ana") as ana_again,
        seated(table, bot="easy") as bot,
        seated(table, bot="easy") as twin,
    ):
        assert [each.state.you for each in (ana, bea, ana_again, bot, twin)] == [0, 5, 0, 1, 2]
    with seated(table, bot="easy") as bot, seated(table, bot="easy") as twin:
        assert {bot.state.you, twin.state.you} == {1, 2}


def test_a_seat_taken_away_or_a_damaged_file_gives_a_new_seat(server):
    table = server.open_table(seats=["human"] * 4)
    with server.client(table, server.sit(table, "Host")) as host:
        with seated(TableLink.parse(link(server, table)), "Ana", seat=3):
            assert host.refusal("remove", seat=3) is None
        with seated(TableLink.parse(link(server, table)), "Ana") as ana:
            assert ana.state.you == 1
        (ticket,) = tickets()
        ticket.write_text("[")
        with seated(TableLink.parse(link(server, table)), "Ana") as ana:
            assert ana.state.you == 2


def test_two_bots_started_at_once_play_each_other(server):
    address = link(server, server.open_table(target=5))
    with Joined(address, "--bot", "normal") as one, Joined(address, "--bot", "normal") as other:
        assert (one.finish(), other.finish()) == (0, 0)
    assert "Seat 1: normal [your seat" in one.seen + other.seen
    assert "Seat 2: normal (2) [your seat" in one.seen + other.seen
    assert re.search("Match over.*", one.seen)[0] in other.seen


def test_a_bot_signals_answers_its_partner_is_offered_calls_and_observes(server):
    write("spy.py", SPY)
    # At least five hands, so that Ana is mano in one in which she has not forbidden calls.
    table = server.open_table(seats=["human"] * 4, target=10, start="when_full")
    people = [server.client(table, server.sit(table, seat=seat)) for seat in (0, 1, 3)]
    ana = people[0]
    with Joined(link(server, table), "--bot", "spy:Spy") as bot:
        ana.until(lambda: ana.view and ana.view["signals"])
        assert [signal["seat"] for signal in ana.view["signals"]] == [2]
        ana.send("say", phrase="no_cantes")
        reply = {"type": "PhraseSaid", "seat": 2, "phrase": "de_acuerdo"}
        ana.until(lambda: reply in ana.view["history"])
        # A truco before any card gives the caller's own side its offers of an envido.
        play_on(
            people, lambda legal: "truco" if "truco" in legal and "envido" in legal else legal[0]
        )
        assert bot.finish() == 0
    assert "OFFERED" in bot.seen
    hands = range(1, ana.view["history"][0]["number"] + 1)
    assert re.findall(r"OBSERVED (\d+)", bot.seen) == list(map(str, hands))
    for person in people:
        person.close()


def test_a_bot_calls_after_its_card(server):
    write("spy.py", SPY)
    rules = "extends: argentino-tradicional\nchants: {truco: {when: any_time}}"
    table = server.request("/api/tables", {"rules_text": rules, "start": "when_full"})[1]["id"]
    with (
        server.client(table, server.sit(table)) as ana,
        Joined(link(server, table), "--bot", "spy:Eager"),
    ):
        until_asked(ana)
        ana.until(lambda: ana.view["waiting"])
        assert cards_played(ana, 1)
        assert ana.view["waiting"]["call"] == "truco"


def test_a_bots_illegal_move_is_named(server):
    write("spy.py", SPY)
    with Joined(
        link(server, server.open_table(seats=["human", "easy"])), "--bot", "spy:Cheat"
    ) as b:
        assert b.finish() == 2
    assert "chose nothing, which is not a legal move" in b.seen


def test_an_evening_at_a_terminal(server):
    table = server.open_table("argentino-tradicional", target=1)
    with Joined(link(server, table), "--name", "Ana", terminal=True) as ana:
        ana.expect("Waiting for the game to start.").type("start").expect("Put a person or a bot")
        ana.type("swap 1 9").expect("The seats are 1 to 2").type("swap 1 2").expect("Seat 2: Ana")
        with server.client(table, server.sit(table, "Bea")) as bea:
            ana.expect("1. start the game").type("1")
            until_asked(bea)
            ana.expect("Your cards:").expect("> ")
            bea.send("chat", text="hola")
            ana.expect("<Bea> hola").type("hint").expect("Hints are given only against bots.")
            ana.type("1").expect("Waiting for Bea." if bea.view["mano"] == 1 else "Trick 1")
            bea.until(lambda: cards_played(bea, 1))
            if not bea.is_asked:  # Ana took the trick, and leads the next
                ana.expect("> ").type("1").expect("Waiting for Bea.")
                bea.until(lambda: bea.is_asked)
            ana.type("1").expect("It is not your turn.").type("chat dale").expect("<Ana> dale")
            bea.move("truco")
            ana.expect("To answer: truco, from Bea").type("no quiero").expect("Winner: Bea")
            ana.expect("1. rematch").type("1").expect("Waiting for the others.")
            bea.send("rematch")
            ana.expect("== Hand 1.").type("remove 1").expect("Bea is still here")
            bea.send("remove", seat=0)
            ana.expect("Bea has left seat 1.").expect("Seat 1: empty seat").type("quit")
            assert ana.finish() == 0


def thrown(server, rival, **options):
    """A terminal whose seat has folded the three best cards, and so lost a match to 1."""
    hands, rules = ["1e 1b 7e", "4c 5o 6b"], load("argentino-tradicional")
    table, tokens = plant(server.db, rules, ["human", rival], hands=hands, target=1, **options)
    with ExitStack() as held:
        Tickets(TableLink.parse(link(server, table)), held).keep("A", None, 0, tokens[0])
    return Joined(link(server, table), "--name", "A", terminal=True)


def test_a_match_is_reviewed_and_a_decision_played_again(server):
    with thrown(server, "normal") as ana:
        ana.expect("> ").type("mazo").expect("3. review the match").type("3")
        ana.expect("1. Hand 1").expect("Your cards: 1 of swords").expect("You chose: ")
        ana.expect("Play one again?").type("1").expect("This is practice").expect("> ")
        ana.type("hint").expect("Hint: ").type("4c").expect("> ")
        ana.type("truco").expect('You: "Truco!"').expect("> ")
        ana.type("quit").expect("2. leave the review").type("1").expect("Your cards:")
        ana.type("mazo").expect("Press Enter to go back").type("").expect("Play one again?")
        ana.type("2").expect("1. rematch").type("3").expect("Play one again?").type("1")
        ana.expect("Your cards:").type("\x04", end="")  # the input ends inside the practice
        assert ana.finish() == 0


@pytest.mark.parametrize("rival", ["normal", "human"])
def test_a_series_that_is_running_is_reviewed_only_against_bots(server, rival):
    with thrown(server, rival, best_of=3) as ana:
        ana.expect("> ").type("mazo").expect("== Hand 1.").type("review")
        ana.expect("Weighing").expect("%" if rival == "normal" else "A review is of your own")
        assert ('Type "review"' in ana.seen) == (rival == "normal")


def test_an_offer_stands_while_others_pass_and_a_new_partner_is_let_in(server):
    table, tokens = plant(server.db, load("argentino"), 4, hands=FOUR)
    with server.client(table, tokens[3]) as leaver:
        assert leaver.refusal("remove", seat=3) is None
        with Joined(link(server, table), "--name", "Eva", terminal=True) as eva:
            eva.expect("Waiting for your partners to let you in.")
            with server.client(table, tokens[1]) as partner:
                assert partner.refusal("admit", seat=3, name="Eva") is None
                eva.expect("Eva has been let in")
                for seat in (1, 2):
                    with server.client(table, tokens[seat]) as other:
                        other.move("pass")
                with server.client(table, tokens[0]) as mano:
                    mano.until(lambda: mano.is_asked)
                    mano.move("mazo")
                    eva.expect("== Hand 2.").expect("real envido").expect("> ")
                    mano.until(lambda: "pass" in mano.view["legal"])
                    mano.move("pass")
                    eva.type("real envido").expect('You: "Real envido')
                assert "without your answer" not in eva.seen
                assert partner.refusal("remove", seat=1) is None
            server.sit(table, "Fito")
            eva.expect("Fito asks to be your partner").type("admit 2").type("remove 2")
            eva.expect("Eva has not let Fito take seat 2.")


def test_a_claim_to_a_partners_seat_is_decided_at_the_terminal(server):
    table = server.open_table(seats=["human", "easy", "human", "easy"])
    with Joined(link(server, table), "--name", "Ana", terminal=True) as ana:
        ana.expect("Seat 1")
        server.sit(table, "Caro")
        for name, answer, news in (("Eva", "deny", "not let Eva"), ("Fito", "admit", "Fito")):
            assert Device(server, name).claim(table, 2)[0] == 200
            ana.expect(f"{name} should play seat 3").type(f"{answer} 3").expect(news)
        with server.client(table) as watcher:
            watcher.until(lambda: not watcher.table["claims"])
            assert watcher.table["seats"][2]["name"] == "Fito"


def test_a_line_begun_at_one_position_is_not_played_at_the_next(server):
    table = server.open_table(start="when_full")
    with (
        server.client(table, server.sit(table, "Bea")) as bea,
        Joined(link(server, table), terminal=True) as ana,
    ):
        until_asked(bea)
        ana.expect("Your cards:").expect("> ").type("mazo", end="")
        with server.client(table, json.loads(tickets()[0].read_text())["token"]) as phone:
            phone.move("envido")
        ana.expect("without your answer.")
        bea.until(lambda: bea.view["waiting"])
        bea.move("real_envido")
        ana.expect("To answer: real envido").type("who").expect("Seat 1: Bea")


def test_a_scripts_late_answer_is_not_kept_for_the_next_question(server):
    table = server.open_table(start="when_full")
    with server.client(table, server.sit(table, "Bea")) as bea, Joined(link(server, table)) as ana:
        until_asked(bea)
        ana.expect("Your cards:").expect("> ")
        with server.client(table, json.loads(tickets()[0].read_text())["token"]) as phone:
            phone.move("envido")
        ana.expect("without your answer.").type("1").expect("so it was not played")


def test_partners_signal_talk_and_leave_an_answer(server):
    table = server.open_table(seats=["human"] * 4, start="when_full")
    others = {
        seat: server.client(table, server.sit(table, f"P{seat}", seat=seat)) for seat in (1, 2, 3)
    }
    partner = others[2]
    with Joined(link(server, table), terminal=True) as ana:
        ana.expect("== Hand 1.").type("seña 1").expect("You: *").type("vení").expect('You: "Vení')
        partner.until(lambda: partner.view and partner.view["history"][-1]["type"] == "PhraseSaid")
        assert [signal["seat"] for signal in partner.view["signals"]] == [0]
        others[0] = phone = server.client(table, json.loads(tickets()[0].read_text())["token"])
        for other in others.values():
            other.until(lambda other=other: other.view)
        while not (phone.state["scene"]["may_leave"] and phone.view["waiting"]):
            play_on(
                [*others.values()],
                lambda legal: "truco" if others[3].is_asked and "truco" in legal else legal[0],
                moves=1,
            )
        ana.expect("leave it to your partner").type("you answer")
        partner.until(lambda: {"type": "AnswerLeft", "seat": 0} in partner.view["history"])
        assert partner.is_asked
    for other in others.values():
        other.close()


@pytest.mark.slow
def test_it_reconnects_to_a_server_that_was_killed(tmp_path):
    with Server(tmp_path) as first:
        table = first.open_table(seats=["human", "random"], target=2, start="when_full")
        with Joined(link(first, table), "--name", "Ana", typed="chat hola\n") as ana:
            ana.expect("<Ana> hola")
            first.kill()
            ana.expect("The connection is lost.").type(ONES)
            with Server(tmp_path, port=first.port):
                assert ana.expect("Connected again.").expect("Match over.").finish() == 0
    assert ana.seen.count("<Ana> hola") == ana.seen.count("== Hand 1.") == 1


def test_a_line_typed_before_the_first_menu_is_not_played(server):
    table = server.open_table(seats=["human", "human"], start="when_full")
    with server.client(table, server.sit(table, "Bea")) as bea:
        with seated(TableLink.parse(link(server, table)), "Ana"):
            until_asked(bea)
        with Joined(link(server, table), terminal=True, typed="1\n") as ana:
            ana.expect("so it was not played").type("chat ya").expect("<Ana> ya")
        bea.settle()
        assert cards_played(bea, 1) == []


def test_refusals_give_one_message(server):
    table = server.open_table(seats=["human", "easy"])
    server.sit(table)
    for arguments, status, message in [
        ([link(server, table)], 1, "every seat is taken, but you can watch (--watch)"),
        ([link(server, "x" * 22)], 1, "there is no such table"),
        ([link(server, table), "--bot", "expret"], 2, 'did you mean "expert"'),
        ([link(server, table), "--watch", "--name", "Ana"], 2, "--watch takes no seat"),
        ([link(server, table), "--name", "a" * 41], 1, "longer than 40"),
    ]:
        done = truco("join", *arguments)
        assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (status, "", 1)
        assert message in done.stderr
    assert tickets() == []


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"websockets", "truco_rules.client"}),
        (["validate", "casa.yaml"], {"websockets", "truco_rules.client"}),
        (["join", "nonsense"], {"starlette", "uvicorn", "sqlalchemy", "textual"}),
    ],
)
def test_what_is_not_imported(arguments, unwanted):
    write("casa.yaml", "extends: argentino\n")
    command = [sys.executable, "-X", "importtime", "-m", "truco_rules", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    names = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "click" in names
    assert not names & unwanted


def test_a_seat_is_returned_to_by_its_players_name(server):
    address = link(server, server.open_table(seats=["human", "human", "human", "zorro"]))
    table = TableLink.parse(address)
    with seated(table, "Ana"), seated(table, "Bea"):
        pass
    for name, index in [("bea", 1), ("Ana", 0)]:
        with seated(table, seat=name) as returned:
            assert returned.state.you == index
    taken, unknown = (truco("join", address, "--seat", name) for name in ("Zorro", "Caro"))
    assert (taken.exit_code, unknown.exit_code, len(tickets())) == (1, 2, 2)
    assert 'no seat is called "Caro"; the seats are "Ana", "Bea"' in unknown.stderr
