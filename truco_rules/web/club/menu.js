// The club's menu: its link, its name and its rules, and leaving or deleting it.
import { put, remove } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { icon } from "../lib/icons.js";
import { HOME, ME, go, link } from "../lib/navigation.js";
import { h } from "../lib/render.js";
import { toast } from "../lib/toast.js";
import { button, stack, titled } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { invitation } from "../pages/invitation.js";
import { openLive } from "./following.js";
import { leave } from "./joining.js";
import { LONGEST_CLUB_NAME, renaming } from "./renaming.js";

/** @import {Club} from "./types.js" */

/** @param {Club} club */
export function openMenu(club) {
  const nameField = renaming(say("club.its_name"), club.state.name, LONGEST_CLUB_NAME);
  openLive(club, club.state.name, (closing) => {
    const { name, you } = club.state;
    /** @param {string} label @param {string} why @param {() => Promise<unknown>} act */
    function lasting(label, why, act) {
      const confirmed = () =>
        act().then(
          () => go(HOME),
          (error) => toast(error.message),
        );
      const ask = closing(() => askFirst(label, why, label, confirmed));
      return button(ask, { key: label }, label);
    }
    const text = say("club.invite_text", { name });
    return stack(
      titled(
        say("invite.title"),
        stack(
          h("p", { class: "club-note" }, say("club.link_note")),
          invitation({ link: club.state.link, title: name, text }),
        ),
      ),
      you.is_organiser && [
        nameField((typed) => club.change(() => put(club.api, { name: typed })).then(closing())),
        link(`${club.page}/rules`, { class: "button" }, icon("pencil"), say("club.change_rules")),
        h("p", { class: "club-note" }, say("club.keep_role"), " ", link(ME, {}, say("me.title"))),
      ],
      you.member !== null && lasting(say("club.leave"), say("club.leave_why"), () => leave(club)),
      you.is_organiser &&
        lasting(say("club.delete"), say("club.delete_why", { name }), () => remove(club.api)),
    );
  });
}
