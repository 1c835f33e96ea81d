// The lobby of a club's table, where each seat is kept for one member.
import { h } from "../../lib/render.js";
import { PRIMARY, button, unlessBusy } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { allOf, isEmpty } from "../people.js";
import { ownName } from "../seats.js";

/** @import {LineUp, TableInfo} from "../../lib/protocol.js" */
/** @import {Visit} from "../visit/visit.js" */

/** @param {LineUp} lineUp @param {TableInfo} table */
export function awaited({ names }, { seats }) {
  const missing = names.filter((_, seat) => !seats[seat].present);
  return missing.length ? say("play.awaited", { names: allOf(missing) }) : say("lobby.ready");
}

/** A button for each seat that the reader may take. @param {Visit} visit @param {LineUp} lineUp @param {TableInfo} table */
export function whoAreYou(visit, { names, open }, { seats }) {
  const buttons = open
    .filter((seat) => isEmpty(seats[seat]))
    .map((seat) =>
      button(
        unlessBusy(() => visit.sit(ownName() || names[seat], seat)),
        { key: seat, ...PRIMARY },
        say("play.sit_as", { name: names[seat] }),
      ),
    );
  return buttons.length > 0 && h("div", { class: "form-stack lobby-who" }, buttons);
}
