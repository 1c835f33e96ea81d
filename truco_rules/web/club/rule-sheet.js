// The sheet of one of a club's sets of rules.
import { say } from "../lib/words.js";
import { agreed, openSheetOf } from "../pages/sheet.js";

/** @import {Club, RuleSet} from "./types.js" */

/** @param {Club} club @param {RuleSet} rules */
export const openRules = ({ api }, rules) =>
  openSheetOf(rules.title, `${api}/rules/${rules.id}`, say("club.in_club"), agreed(rules));
