// The page of a saved ruleset.
import { topBar } from "../../pages/frame.js";

/** @type {import("../../lib/navigation.js").Screen} */
export function showSaved(root) {
  root.className = "page";
  root.append(topBar());
}
