// One match of a tournament: its card, and the dialog where it is played, entered or corrected.
import { post } from "../../lib/api.js";
import { icon } from "../../lib/icons.js";
import { randomId } from "../../lib/random.js";
import { h } from "../../lib/render.js";
import { toast } from "../../lib/toast.js";
import { PRIMARY, button, buttonRow, stack } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { openLive } from "../following.js";
import { gameOf, playButtons, whereItIs } from "../play.js";
import { openResultForm } from "../result-form.js";
import { namesOf } from "../wording.js";
import { ownEntrant, sideLines } from "./parts.js";
import { previewed } from "./preview.js";

/** @import {Result} from "../result-form.js" */
/** @import {Tournament, Fixture} from "./types.js" */

/** @param {Tournament} tournament @param {Fixture} fixture */
const pairingOf = ({ state }, { sides, key }) => ({
  sides: sides.map((side) => (side === null ? [] : state.entrants[side].members)),
  tournament: state.number,
  fixture: key,
});

/** @param {Tournament} tournament @param {Fixture} fixture @param {number[][]} scores None delete the result. @param {string} title */
const correct = (tournament, { key, sides }, scores, title) =>
  previewed(tournament, title, "/corrections", { id: randomId(), fixture: key, sides, scores });

/** @param {Tournament} tournament @param {Fixture} fixture */
function openForm(tournament, fixture) {
  const { club, state } = tournament;
  const asked = { id: randomId(), fixture: fixture.key, sides: fixture.sides };
  const correction = (/** @type {Result} */ { scores }) =>
    correct(tournament, fixture, scores, say("club.correct"));

  /** @param {Result} result */
  async function enter({ scores }) {
    await club.change(() => post(`${tournament.api}/results`, { ...asked, scores }));
    setTimeout(() => toast(say("club.saved"))); // once the form has closed
  }

  openResultForm(club, {
    title: fixture.title,
    rules: club.state.rule_sets[state.rules],
    start: { sides: pairingOf(tournament, fixture).sides, scores: fixture.scores },
    areSidesFixed: true,
    send: fixture.status === "ready" ? enter : correction,
    insist: (code) =>
      code === "entered-already" ? { label: say("club.correct"), send: correction } : null,
  });
}

/** @param {Tournament} tournament @param {Fixture} opened */
function openFixture(tournament, opened) {
  const { club } = tournament;
  openLive(club, opened.title, (closing) => {
    const all = tournament.state.rounds.flatMap((round) => round.fixtures);
    const fixture = all.find(({ key }) => key === opened.key) ?? opened;
    const { status, scores, extras } = fixture;
    const form = closing(() => openForm(tournament, fixture));
    const erase = closing(() =>
      correct(tournament, fixture, [], say("tournament.delete_result")).catch((error) =>
        toast(error.message),
      ),
    );
    const ways = status === "ready" && playButtons(club, pairingOf(tournament, fixture));
    const notes = [
      status === "waiting" && say("tournament.waiting"),
      status === "ready" && !ways && say("tournament.not_played"),
      ...extras.map(({ sides, score }) => {
        const points = sides.map((side, index) => `${namesOf(club, side)} ${score[index]}`);
        return say("tournament.extra", { result: points.join(", ") });
      }),
    ];
    return stack(
      h("div", { class: "tournament-large" }, sideLines(tournament.state, fixture)),
      notes.map((note) => note && h("p", { class: "club-note" }, note)),
      club.state.you.is_organiser &&
        (status === "ready"
          ? button(form, PRIMARY, icon("pencil"), say("club.enter"))
          : scores.length > 0 &&
            buttonRow(
              button(erase, {}, say("tournament.delete_result")),
              button(form, {}, say("club.correct")),
            )),
      ways,
    );
  });
}

/** @param {Tournament} tournament @param {Fixture} fixture */
export function fixtureCard(tournament, fixture) {
  const isOwn = fixture.sides.includes(ownEntrant(tournament));
  const props = {
    key: fixture.key,
    class: ["tournament-card", `is-${fixture.status}`, isOwn && "is-you"],
  };
  const game =
    fixture.status === "ready" && gameOf(tournament.club, pairingOf(tournament, fixture));
  const content = [sideLines(tournament.state, fixture), game && h("small", {}, whereItIs(game))];
  return fixture.status === "bye"
    ? h("div", props, content)
    : button(() => openFixture(tournament, fixture), props, content);
}
