// The panel for settling.
import { el } from "../../lib/dom.js";

/** @type {import("../types.js").Panel} */
export function mountSettling(root, draft) {
  root.append(el("p", { class: "page-panel" }, draft.text()));
}
