// What a club's page and a tournament's have in common: the heading, and the tabs.
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { tabRow } from "../lib/tabs.js";
import { button } from "../lib/widgets.js";
import { pageTitle } from "../pages/frame.js";
import { openRules } from "./rule-sheet.js";
import { rulesLine } from "./wording.js";

/** @import {Part} from "../lib/render.js" */
/** @import {Club, RuleSet} from "./types.js" */

/** @param {Club} club @param {string} name @param {RuleSet} rules @param {string} menuLabel @param {() => void} openMenu */
export const head = (club, name, rules, menuLabel, openMenu) =>
  h(
    "div",
    { class: "club-head" },
    pageTitle(name),
    button(openMenu, { class: "button is-quiet", "aria-label": menuLabel }, icon("menu")),
    button(
      () => openRules(club, rules),
      { class: "club-link club-rules" },
      icon("rules"),
      h("span", {}, rulesLine(rules)),
    ),
  );

/**
 * Gives a function that describes a row of tabs and the open one's panel.
 * @param {Club} club @param {Record<string, {title: string, content: () => Part}>} tabs By the name that follows the # of the address.
 * @returns {(label: string) => Part}
 */
export function tabbed(club, tabs) {
  const asked = location.hash.slice(1);
  let tab = Object.hasOwn(tabs, asked) ? asked : Object.keys(tabs)[0];

  /** @param {string} name */
  function open(name) {
    tab = name;
    history.replaceState(history.state, "", `#${name}`);
    club.redraw();
  }

  return (label) => {
    /** @type {[string, string][]} */
    const titles = Object.entries(tabs).map(([name, { title }]) => [name, title]);
    const panel = {
      key: tab,
      class: "page-panel form-stack club-panel",
      role: "tabpanel",
      "aria-labelledby": `tab-${tab}`,
    };
    return [tabRow("club-tabs", label, titles, tab, open), h("div", panel, tabs[tab].content())];
  };
}
