// The workshop's page: the tabs, the YAML beside them, and the bar with undo and "Play it now".
import { el, fill } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { heading, once, topBar } from "../pages/frame.js";
import { LiveDraft } from "./draft.js";
import { shopIcon } from "./icons.js";
import { mountKeeping } from "./keeping/keeping.js";
import { playDraft } from "./keeping/play.js";
import { mountSeeing } from "./seeing/seeing.js";
import { mountSettling } from "./settling/settling.js";
import { tabRow } from "./tabs.js";
import { yamlPane } from "./yaml.js";

/** @type {Record<string, import("./types.js").Panel>} */
const PANELS = { see: mountSeeing, settle: mountSettling, keep: mountKeeping };
const NEED_SOUND_RULES = ["see", "settle"];

/** @type {import("../lib/navigation.js").Screen} */
export function showWorkshop(root, signal) {
  const titles = { rules: say("bench.rules"), yaml: "YAML", see: say("bench.see"), settle: say("bench.settle"), keep: say("bench.keep") };
  const wide = matchMedia("(min-width: 900px)");
  const draft = new LiveDraft(() => open("rules"), signal);
  const yaml = yamlPane(draft, signal);
  const tabs = tabRow(say("bench.title"), titles, open);
  const panel = el("div", { class: "bench-panel", role: "tabpanel" });
  let [tab, shown, mounted] = ["rules", "", new AbortController()];

  /** @param {string} name */
  function open(name) {
    tab = Object.hasOwn(titles, name) && !(name === "yaml" && wide.matches) ? name : "rules";
    history.replaceState(history.state, "", tab === "rules" ? location.pathname : `#${tab}`);
    tabs.show(tab, wide.matches ? "yaml" : null);
    panel.hidden = tab === "yaml";
    panel.setAttribute("aria-labelledby", `tab-${tab}`);
    yaml.element.hidden = tab !== "yaml" && !wide.matches;
    mount();
  }

  function mount() {
    const wanted = NEED_SOUND_RULES.includes(tab) && !draft.verdict?.ok ? "broken" : tab;
    if (wanted === shown) return;
    shown = wanted;
    mounted.abort();
    mounted = new AbortController();
    const inside = el("div");
    fill(panel, inside);
    if (wanted === "broken") fill(inside, el("p", { class: "page-panel" }, say("bench.broken")));
    PANELS[wanted]?.(inside, draft, mounted.signal);
  }

  root.className = "page bench";
  fill(
    root,
    topBar(),
    heading(say("bench.title")),
    tabs.element,
    panel,
    yaml.element,
    el(
      "div",
      { class: "page-actions" },
      el("button", { class: "button is-quiet", "aria-label": say("bench.undo"), onclick: () => draft.travel("past") }, shopIcon("undo")),
      el("button", { class: "button is-quiet", "aria-label": say("bench.redo"), onclick: () => draft.travel("future") }, shopIcon("redo")),
      el("button", { class: "button primary", onclick: once(async () => playDraft(draft)) }, say("bench.play")),
    ),
  );
  draft.addEventListener("verdict", mount, { signal });
  for (const type of ["text", "verdict"]) draft.addEventListener(type, () => (root.dataset.state = draft.verdict?.text === draft.text() ? "checked" : "busy"), { signal });
  wide.addEventListener("change", () => open(tab), { signal });
  signal.addEventListener("abort", () => mounted.abort());
  open(location.hash.slice(1));
}
