// A club's page: its name and rules, a row of tabs, and what the reader can do there.
import { icon } from "../lib/icons.js";
import { draw, h } from "../lib/render.js";
import { tabRow } from "../lib/tabs.js";
import { PRIMARY, button } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { openPage, pageTitle, topBar } from "../pages/frame.js";
import { followClub } from "./following.js";
import { askToJoin, waiting } from "./joining.js";
import { enterResult, matchesTab } from "./matches.js";
import { membersTab } from "./members.js";
import { openMenu } from "./menu.js";
import { gamesInPlay, openNewMatch } from "./play.js";
import { openRules } from "./rule-sheet.js";
import { tableTab } from "./table.js";
import { rulesLine } from "./wording.js";

/** @import {Screen} from "../lib/navigation.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Club} from "./types.js" */

/** By the name that follows the # of the address. @param {Club} club @returns {Record<string, {title: string, content: () => Part}>} */
const tabsOf = (club) => ({
  table: { title: say("club.table"), content: tableTab(club) },
  matches: { title: say("club.matches"), content: matchesTab(club) },
  members: { title: say("club.members"), content: membersTab(club) },
});

/** @param {Club} club @returns {Part[]} */
function actions(club) {
  const { you, members } = club.state;
  const isMember = you.member !== null && !members[you.member - 1].is_retired;
  return [
    !isMember && !you.asked && button(() => askToJoin(club), PRIMARY, say("club.join")),
    you.is_organiser && button(() => enterResult(club), {}, say("club.enter")),
    isMember && button(() => openNewMatch(club), PRIMARY, say("play.new")),
  ].filter(Boolean);
}

/** @param {Club} club */
function head(club) {
  const { name, rules, rule_sets } = club.state;
  const own = rule_sets[rules];
  return h(
    "div",
    { class: "club-head" },
    pageTitle(name),
    button(
      () => openMenu(club),
      { class: "button is-quiet", "aria-label": say("club.menu") },
      icon("menu"),
    ),
    button(
      () => openRules(club, own),
      { class: "club-link club-rules" },
      icon("rules"),
      h("span", {}, rulesLine(own)),
    ),
  );
}

/** @type {Screen} */
export const showClub = (root, signal) =>
  followClub(root, signal, (club) => {
    const tabs = tabsOf(club);
    let tab = Object.hasOwn(tabs, location.hash.slice(1)) ? location.hash.slice(1) : "table";

    /** @param {string} name */
    function open(name) {
      tab = name;
      history.replaceState(history.state, "", `#${name}`);
      club.redraw();
    }

    return () => {
      /** @type {[string, string][]} */
      const titles = Object.entries(tabs).map(([name, { title }]) => [name, title]);
      const panel = {
        key: tab,
        class: "page-panel form-stack club-panel",
        role: "tabpanel",
        "aria-labelledby": `tab-${tab}`,
      };
      const buttons = actions(club);
      openPage(root, "club", club.state.name);
      draw(
        root,
        topBar(),
        head(club),
        waiting(club),
        gamesInPlay(club),
        tabRow("club-tabs", club.state.name, titles, tab, open),
        h("div", panel, tabs[tab].content()),
        buttons.length > 0 && h("div", { class: "page-actions" }, buttons),
      );
    };
  });
