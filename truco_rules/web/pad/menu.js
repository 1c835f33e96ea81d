// The pad's menu, and its links.
import { openDialog } from "../lib/dialog.js";
import { link } from "../lib/navigation.js";
import { h } from "../lib/render.js";
import { button, stack, titled } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { languagePicker } from "../pages/frame.js";
import { invitation } from "../pages/invitation.js";
import { accessTo } from "../pages/pads.js";
import { agreed, openSheetOf } from "../pages/sheet.js";
import { askGame, askMano, askNames } from "./changing.js";
import { openLive } from "./lines.js";

/** @import {Closing} from "../lib/dialog.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Shown} from "./counting.js" */
/** @import {LivePad} from "./live.js" */

/** @param {Part[]} buttons */
const grid = (...buttons) => h("div", { class: "form-grid" }, buttons);

/** @param {LivePad} pad @param {Shown} shown */
function openLinks({ id }, { link: address, title, may_score }) {
  const { key } = accessTo(id);
  const scoring = key
    ? invitation({ link: `${address}#${key}`, title, text: say("pad.score_text") })
    : h("p", {}, say("pad.no_key"));
  openDialog(say("pad.links"), () =>
    stack(
      titled(
        say("pad.follow_link"),
        invitation({ link: address, title, text: say("pad.follow_text") }),
      ),
      may_score && titled(say("pad.score_link"), scoring),
    ),
  );
}

/** @param {LivePad} pad @param {Shown} shown @param {Closing} closing */
function corrections(pad, shown, closing) {
  const takeOff = shown.columns.map(({ name, score }, team) =>
    button(
      closing(() => pad.tap({ op: "points", points: -1, team }, say("pad.one_off"))),
      { "aria-disabled": !score },
      name,
    ),
  );
  const noWinner = () => pad.tap({ op: "line", said: [], team: null }, say("pad.no_winner"));
  return [
    grid(
      button(
        closing(() => askMano(pad)),
        {},
        say("settle.mano", { mano: shown.words.mano }),
      ),
      button(closing(noWinner), {}, say("pad.end_hand")),
    ),
    titled(say("pad.take_off"), grid(takeOff)),
  ];
}

/** @param {LivePad} pad */
export function openMenu(pad) {
  openLive(pad, say("menu.title"), (shown, closing) => {
    const { title, may_score, club } = shown;
    const openRules = () =>
      openSheetOf(title, `/api/pads/${pad.id}/sheet`, say("sheet.here"), agreed(shown));
    return stack(
      grid(
        may_score &&
          !club && [
            button(
              closing(() => askNames(pad)),
              {},
              say("pad.names"),
            ),
            !shown.next &&
              button(
                closing(() => askGame(pad)),
                {},
                say("pad.change_game"),
              ),
          ],
        button(
          closing(() => openLinks(pad, shown)),
          {},
          say("pad.links"),
        ),
        button(closing(openRules), {}, say("lobby.rules")),
        link(`/s/${pad.id}?hand`, { class: "button pad-link" }, say("settle.title")),
        languagePicker(),
      ),
      may_score && shown.match_winner === null && corrections(pad, shown, closing),
    );
  });
}
