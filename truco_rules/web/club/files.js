// Saving a club's table or matches for a spreadsheet.
import { getFile } from "../lib/api.js";
import { icon } from "../lib/icons.js";
import { button, unlessBusy } from "../lib/widgets.js";
import { say } from "../lib/words.js";

/** @import {Club} from "./types.js" */

/** @param {Club} club @param {string} path @param {Record<string, string>} query @param {string} title */
export function csvButton(club, path, query, title) {
  // Where numbers have a decimal comma, spreadsheets expect semicolons.
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";
  const address = `${club.api}${path}?${new URLSearchParams({ ...query, separator })}`;
  const save = unlessBusy(() => getFile(address, `${club.state.name} - ${title}.csv`));
  return button(save, { key: "csv" }, icon("download"), say("club.csv"));
}
