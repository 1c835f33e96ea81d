// A hand of a scorepad in the hand tester, with the pad's rules. The reader's draft plays no part.
import { get } from "../../lib/api.js";
import { icon } from "../../lib/icons.js";
import { link } from "../../lib/navigation.js";
import { draw, el } from "../../lib/render.js";
import { recall, remember } from "../../lib/storage.js";
import { say } from "../../lib/words.js";
import { openPage, pageTitle, topBar } from "../../pages/frame.js";
import { keepTrying, showTrouble } from "../../pages/trouble.js";
import { HIGHEST_ORDINAL } from "./dealing.js";
import { mountHand } from "./hand-tester.js";
import { Hand } from "./hand.js";

/** @import {Screen} from "../../lib/navigation.js" */

const KEY = "disputed-hand";

/** @type {Screen} */
export async function showDisputed(root, signal) {
  const { pathname, search } = location;
  const query = new URLSearchParams({ line: new URLSearchParams(search).get("hand") ?? "" });
  const pad = pathname.replace("/s/", "/api/pads/");
  const found = await keepTrying(root, signal, () =>
    Promise.all([get(`${pad}/hand?${query}`), get(`${pad}/rules`)]).catch((error) =>
      ["no-pad", "no-such-request"].includes(error.code) ? [] : Promise.reject(error),
    ),
  );
  if (found === null) return;
  if (!found.length) return showTrouble(root, say("pad.gone"), say("pad.gone_why"));
  const [{ text, ...wanted }, { name, summary }] = found;
  wanted.hand_number = Math.min(wanted.hand_number, HIGHEST_ORDINAL);
  // The cards that were chosen for this same hand outlast a reload.
  const which = JSON.stringify([pathname, wanted]);
  if (recall(`${KEY}-of`) !== which) remember(KEY, { wanted });
  remember(`${KEY}-of`, which);

  const [panel, hand] = [el("div"), new Hand(KEY)];
  openPage(root, "disputed", summary.title);
  const back = link(pathname, { class: "page-back" }, icon("back"), say("pad.title"));
  draw(root, topBar(back), pageTitle(summary.title), panel);
  mountHand(panel, hand, null, signal);
  hand.follow({ text, name });
}
