// The panel for keeping.
import { el } from "../../lib/dom.js";

/** @type {import("../types.js").Panel} */
export function mountKeeping(root, draft) {
  root.append(el("p", { class: "page-panel" }, draft.text()));
}
