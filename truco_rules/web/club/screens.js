// The screen of a club that the address names.
import { NEW_CLUB } from "../lib/navigation.js";
import { showClub } from "./club.js";
import { showClubRules, showNewClub } from "./setup.js";

/** @param {string} path It is /club, /c/ID, /c/ID/rules, or /c/ID/t/N for a tournament. */
export function clubScreen(path) {
  const part = path.split("/")[3];
  if (path === NEW_CLUB) return showNewClub;
  return part === "rules" ? showClubRules : showClub;
}
