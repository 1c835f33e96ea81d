// How a club's screens speak of its members, its days and its rules.
import { language, say } from "../lib/words.js";
import { agreed } from "../pages/sheet.js";

/** @import {Club, Member, RuleSet} from "./types.js" */

/** A member who has just been added may be in an answer before they are in the state. @param {Club} club @param {number[]} side */
export const namesOf = ({ state }, side) =>
  side.map((number) => state.members[number - 1]?.name ?? "…").join(" / ");

/** @param {Member[]} members */
export const byName = (members) =>
  [...members].sort((a, b) => a.name.localeCompare(b.name, language()));

/** @param {string} day In ISO 8601. */
export const dateOf = (day) =>
  new Date(day).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });

/** A narrow screen breaks it between the terms, and never inside one. @param {RuleSet} rules */
export const rulesLine = (rules) =>
  [rules.title, ...agreed(rules).map((term) => term.replaceAll(" ", "\u00a0"))].join(" · ");

/** @param {string} year A year, or "all". */
export const yearName = (year) => (year === "all" ? say("club.all_years") : year);
