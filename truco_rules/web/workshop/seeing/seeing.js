// The panel for seeing.
import { el } from "../../lib/dom.js";

/** @type {import("../types.js").Panel} */
export function mountSeeing(root, draft) {
  root.append(el("p", { class: "page-panel" }, draft.text()));
}
