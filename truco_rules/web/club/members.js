// A club's members, and what an organiser may change of each.
import { put } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { toggle } from "../lib/fields.js";
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { toast } from "../lib/toast.js";
import { button, stack } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { LONGEST_NAME } from "../pages/name.js";
import { addingFields } from "./adding.js";
import { openLive } from "./following.js";
import { renaming } from "./renaming.js";
import { openHeadToHead } from "./table.js";
import { byName } from "./wording.js";

/** @import {Part} from "../lib/render.js" */
/** @import {Club, Member} from "./types.js" */

/** @param {Club} club @param {Member} member */
function openMember(club, { number, name }) {
  const send = (/** @type {Partial<Member>} */ changes) =>
    club.change(() => put(`${club.api}/members/${number}`, changes));
  const nameField = renaming(say("club.name"), name, LONGEST_NAME);

  /** @param {Partial<Member>} changes */
  const change = (changes) =>
    send(changes).catch((error) => {
      toast(error.message);
      club.redraw();
    });

  /** An organiser cannot take back what ends their own role. @param {Partial<Member>} changes */
  function confirm(changes) {
    if (number !== club.state.you.member) return void change(changes);
    dialog.close();
    const title = say("club.step_down");
    askFirst(title, say("club.step_down_why"), title, () => change(changes));
  }

  const dialog = openLive(club, name, (closing) => {
    const { has_phone, is_organiser, is_retired } = club.state.members[number - 1];
    const mayOrganise = has_phone && !is_retired;
    const switches = [
      toggle(
        "is-organiser",
        say("club.organiser"),
        has_phone ? say("club.organiser_note") : say("club.needs_phone"),
        is_organiser,
        mayOrganise ? (isOn) => confirm({ is_organiser: isOn }) : null,
      ),
      toggle("is-retired", say("club.retired"), say("club.retired_note"), is_retired, (isOn) =>
        confirm({ is_retired: isOn }),
      ),
    ];
    return stack(
      nameField((typed) => send({ name: typed }).then(closing())),
      h("div", {}, switches),
      has_phone && button(() => confirm({ has_phone: false }), { key: "untie" }, say("club.untie")),
      button(
        closing(() => openHeadToHead(club, [number], "all")),
        { key: "results" },
        say("club.results"),
      ),
    );
  });
}

/** @param {Club} club @returns {() => Part} */
export function membersTab(club) {
  const adding = addingFields(club);

  /** @param {Member} member */
  function item(member) {
    const { you } = club.state;
    const notes = [
      member.number === you.member && say("seat.you"),
      member.is_organiser ? say("club.organiser") : member.has_phone && say("club.has_phone"),
    ];
    const open = () =>
      you.is_organiser ? openMember(club, member) : openHeadToHead(club, [member.number], "all");
    return h(
      "li",
      { key: member.number },
      button(
        open,
        { class: "club-member" },
        h("strong", {}, member.name),
        " ",
        h("small", {}, notes.filter(Boolean).join(" · ")),
        icon(you.is_organiser ? "pencil" : "next"),
      ),
    );
  }

  return () => {
    const members = byName(club.state.members);
    const list = (/** @type {Member[]} */ some) => h("ul", { class: "club-list" }, some.map(item));
    const retired = members.filter((each) => each.is_retired);
    const summary = h("summary", {}, say("club.retired_ones", { count: retired.length }));
    return [
      club.state.you.is_organiser && adding(),
      members.length === 1 && h("p", { class: "club-note" }, say("club.first_members")),
      list(members.filter((each) => !each.is_retired)),
      retired.length > 0 && h("details", {}, summary, list(retired)),
    ];
  };
}
