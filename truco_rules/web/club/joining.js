// Asking to be a member, and an organiser's answer.
import { post, put, remove } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { selectField } from "../lib/fields.js";
import { bePerson } from "../lib/me.js";
import { h } from "../lib/render.js";
import { PRIMARY, button, buttonRow, stack, unlessBusy } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { nameForm, typedName } from "../pages/name.js";
import { openLive } from "./following.js";
import { byName } from "./wording.js";

/** @import {Asker, Club} from "./types.js" */

/** @param {Club} club */
export const leave = (club) => club.change(() => remove(`/api/me/clubs/${club.state.id}`));

/** @param {Club} club */
export function askToJoin(club) {
  async function ask() {
    const name = typedName();
    await bePerson();
    club.refresh(); // The request that waits for news was sent with no cookie.
    await club.change(() => post(`${club.api}/requests`, { name }));
  }
  openDialog(say("club.join"), (closing) =>
    stack(
      h("p", {}, say("club.join_how")),
      nameForm(() => ask().then(closing()), true, say("club.ask")),
    ),
  );
}

/** @param {Club} club @param {Asker} asker */
function answer(club, { id, name, member: namesake }) {
  let member = namesake;
  const address = `${club.api}/requests/${id}`;
  const dialog = openLive(club, say("club.asks", { name }), (closing) => {
    const { members } = club.state;
    const options = [
      ...(namesake ? [] : [{ value: null, label: say("club.as_new", { name }) }]),
      ...byName(members)
        .filter((each) => each.number === namesake || !(each.is_organiser || each.is_retired))
        .map((each) => ({ value: each.number, label: each.name })),
    ];
    const known = members[(member ?? 0) - 1];
    const act = (/** @type {() => Promise<any>} */ ask) =>
      unlessBusy(() => club.change(ask).then(closing()));
    return stack(
      h("p", {}, say("club.check_asker")),
      selectField("asker", say("club.who"), options, member, (chosen) => {
        member = chosen;
        dialog.redraw();
      }),
      known?.has_phone &&
        h("p", { class: "club-problem" }, say("club.replaces", { name: known.name })),
      buttonRow(
        button(
          act(() => remove(address)),
          {},
          say("club.decline"),
        ),
        button(
          act(() => put(address, { member })),
          PRIMARY,
          say("club.approve"),
        ),
      ),
    );
  });
}

/** What waits for an organiser's answer, or for the reader's own. @param {Club} club */
export function waiting(club) {
  const { you, requests } = club.state;
  /** @param {string} key @param {string} text @param {import("../lib/render.js").Part} action */
  const notice = (key, text, action) =>
    h("div", { key, class: "page-panel club-notice" }, h("p", { role: "status" }, text), action);
  if (you.asked) {
    const cancel = unlessBusy(() => leave(club));
    const text = say("club.waiting", { name: you.asked });
    return notice("own", text, button(cancel, {}, say("dialog.cancel")));
  }
  const [first, ...others] = requests;
  if (!first) return null;
  const more = others.length ? ` ${say("club.more_asking", { count: others.length })}` : "";
  return notice(
    "asking",
    `${say("club.asks", { name: first.name })}.${more}`,
    button(() => answer(club, first), PRIMARY, say("club.answer")),
  );
}
