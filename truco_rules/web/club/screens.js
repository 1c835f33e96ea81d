// The screen of a club that the address names.
import { NEW_CLUB } from "../lib/navigation.js";
import { showClub } from "./club.js";
import { showClubRules, showNewClub } from "./setup.js";
import { showNewTournament } from "./tournament/setup.js";
import { showTournament } from "./tournament/tournament.js";

/** @param {string} path It is /club, /c/ID, /c/ID/rules, /c/ID/t/new, or /c/ID/t/N for a tournament. */
export function clubScreen(path) {
  const [part, number] = path.split("/").slice(3);
  if (path === NEW_CLUB) return showNewClub;
  if (part === "t") return number === "new" ? showNewTournament : showTournament;
  return part === "rules" ? showClubRules : showClub;
}
