// A club's page: its name and rules, a row of tabs, and what the reader can do there.
import { draw, h } from "../lib/render.js";
import { PRIMARY, button } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { openPage, topBar } from "../pages/frame.js";
import { followClub } from "./following.js";
import { head, tabbed } from "./frame.js";
import { askToJoin, waiting } from "./joining.js";
import { enterResult, matchesTab } from "./matches.js";
import { membersTab } from "./members.js";
import { openMenu } from "./menu.js";
import { gamesInPlay, openNewMatch } from "./play.js";
import { tableTab } from "./table.js";
import { tournamentsTab } from "./tournament/list.js";

/** @import {Screen} from "../lib/navigation.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Club} from "./types.js" */

/** By the name that follows the # of the address. @param {Club} club @returns {Record<string, {title: string, content: () => Part}>} */
const tabsOf = (club) => ({
  table: { title: say("club.table"), content: tableTab(club) },
  matches: { title: say("club.matches"), content: matchesTab(club) },
  tournaments: { title: say("tournament.tournaments"), content: tournamentsTab(club) },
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

/** @type {Screen} */
export const showClub = (root, signal) =>
  followClub(root, signal, (club) => {
    const tabs = tabbed(club, tabsOf(club));
    return () => {
      const { name, rules, rule_sets } = club.state;
      const buttons = actions(club);
      openPage(root, "club", name);
      draw(
        root,
        topBar(),
        head(club, name, rule_sets[rules], say("club.menu"), () => openMenu(club)),
        waiting(club),
        gamesInPlay(club),
        tabs(name),
        buttons.length > 0 && h("div", { class: "page-actions" }, buttons),
      );
    };
  });
