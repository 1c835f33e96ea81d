// The workshop's page: its tabs, and the YAML that stands beside them on a wide screen.
import { get } from "../lib/api.js";
import { tabRow } from "../lib/tabs.js";
import { draw, el, h } from "../lib/render.js";
import { say } from "../lib/words.js";
import { listGames } from "../pages/choices.js";
import { openPage, pageTitle, topBar } from "../pages/frame.js";
import { keepTrying } from "../pages/trouble.js";
import { actionBar } from "./bar.js";
import { LiveDraft } from "./draft.js";
import { mountHandTester } from "./hand-tester/hand-tester.js";
import { nearestPanel, startAfresh } from "./nearest.js";
import { mountPreview } from "./preview/preview.js";
import { brokenPanel } from "./problems.js";
import { rulesTab } from "./rules/rules.js";
import { mountSharing } from "./sharing/sharing.js";
import { latestDraft } from "./sync.js";
import { yamlPane } from "./yaml.js";

/** @import {Screen} from "../lib/navigation.js" */
/** @import {Listed} from "../pages/choices.js" */
/** @import {Path, Problem, Tree} from "./rules/types.js" */
/** @import {Panel, Undoable} from "./types.js" */

/** @type {Record<string, Panel>} */
const PANELS = { see: mountPreview, settle: mountHandTester, keep: mountSharing };

/** @type {Screen} */
export async function showWorkshop(root, signal) {
  const loaded = await keepTrying(root, signal, () =>
    Promise.all([get("/api/workshop/controls"), listGames(), latestDraft()]),
  );
  if (loaded) mountWorkshop(root, loaded[0], loaded[1], signal);
}

/** @param {HTMLElement} root @param {Tree} tree @param {Listed[]} games @param {AbortSignal} signal */
function mountWorkshop(root, tree, games, signal) {
  const titles = {
    rules: say("bench.rules"),
    yaml: "YAML",
    see: say("bench.see"),
    settle: say("bench.settle"),
    keep: say("bench.keep"),
  };
  const wide = matchMedia("(min-width: 900px)");
  const asked = new URLSearchParams(location.search);
  const draft = new LiveDraft(tree.revision, reveal, signal);
  const yaml = yamlPane(draft, signal);
  const rules = rulesTab(draft, tree, games, goToLine, showHand, signal);
  let mountedIn = el("div"); // the element that the open tab draws in
  /** The scroll position at which each tab was left. @type {Record<string, number>} */
  const scrolled = {};
  let [tab, shown, mounted] = ["", "", new AbortController()];
  /** The open panel's own steps, which Undo acts on unless the YAML beside it was touched last. @type {Undoable | void} */
  let panelSteps;
  let isInYaml = false;
  const bar = actionBar(draft, () => (!isInYaml && panelSteps) || draft, goToProblem, signal);

  /** @param {string} name */
  function open(name) {
    scrolled[tab] = scrollY;
    isInYaml = false;
    tab = Object.hasOwn(titles, name) && !(name === "yaml" && wide.matches) ? name : "rules";
    history.replaceState(history.state, "", location.pathname + (tab === "rules" ? "" : `#${tab}`));
    redraw();
    scrollTo(0, scrolled[tab] ?? 0);
  }

  /** The notice that replaces the open tab when that has no sound draft to work on. */
  function standIn() {
    const { verdict } = draft;
    if (tab === "yaml" || tab === "keep") return null;
    if (draft.isBlank)
      return nearestPanel(games, (game) => startAfresh(draft, game).then(() => scrollTo(0, 0)));
    if (!verdict?.text.trim())
      return h("p", { class: "bench-wait" }, draft.trouble ? "" : say("sheet.loading"));
    // These tabs would show the results of an older draft, which could then be printed or saved.
    if (tab !== "rules" && draft.trouble)
      return h("p", { class: "bench-wait" }, say("bench.behind"));
    return tab === "rules" || verdict.ok
      ? null
      : brokenPanel(verdict.diagnostics, goToProblem, say("bench.tap_problem"));
  }

  /** @param {string} name A tab, or "notice". */
  function mount(name) {
    shown = name;
    mounted.abort();
    mounted = new AbortController();
    mountedIn = name === "rules" ? rules.element : el("div");
    panelSteps = PANELS[name]?.(mountedIn, draft, mounted.signal);
    if (panelSteps) panelSteps.addEventListener("change", redraw, { signal: mounted.signal });
  }

  /** The listeners that note whether the YAML or the panel was touched last. @param {boolean} isYaml */
  function touches(isYaml) {
    const note = () => {
      isInYaml = isYaml;
      redraw();
    };
    return { onfocusin: note, onpointerdown: note, oninput: note };
  }

  function redraw() {
    const notice = standIn();
    const wanted = notice ? "notice" : tab;
    if (wanted !== shown) mount(wanted);
    root.dataset.state = draft.isSettled ? "checked" : "busy";
    const tabs = Object.entries(titles).filter(([name]) => !(name === "yaml" && wide.matches));
    const panel = {
      class: "bench-panel",
      role: "tabpanel",
      "aria-labelledby": `tab-${tab}`,
      hidden: tab === "yaml",
    };
    const pane = {
      class: "page-panel yaml",
      role: wide.matches ? "region" : "tabpanel",
      "aria-labelledby": "yaml-title",
      hidden: tab !== "yaml" && !wide.matches,
    };
    draw(
      root,
      topBar(),
      pageTitle(say("bench.title")),
      tabRow("bench-tabs", say("bench.title"), tabs, tab, open),
      h("div", { ...panel, ...touches(false) }, notice ?? mountedIn),
      h("section", { ...pane, ...touches(true) }, yaml.content),
      bar(),
    );
  }

  /** @param {Path} path */
  function reveal(path) {
    open("rules");
    return rules.reveal(path);
  }

  function showHand() {
    scrolled.settle = 0;
    open("settle");
  }

  /** @param {Problem} [problem] */
  function goToLine(problem) {
    if (!wide.matches) open("yaml");
    yaml.goTo(problem);
  }

  /** @param {Problem} problem */
  function goToProblem(problem) {
    if (tab === "yaml" || !problem.path || !reveal(problem.path)) goToLine(problem);
  }

  // A field sends its text when it loses the focus, which some phones do not take from it when a
  // button is tapped or the page is hidden.
  const leaveField = (/** @type {Event} */ { target }) => {
    const field = document.activeElement;
    if (
      field instanceof HTMLInputElement &&
      field !== target &&
      field.matches(".control .form-input")
    )
      field.blur();
  };
  addEventListener("click", leaveField, { capture: true, signal });
  addEventListener("pagehide", leaveField, { signal });

  openPage(root, "bench", say("bench.title"));
  draft.addEventListener("change", redraw, { signal });
  wide.addEventListener("change", () => open(tab), { signal });
  signal.addEventListener("abort", () => mounted.abort());
  open(location.hash.slice(1));
  const game = asked.get("game");
  if (game) startAfresh(draft, game, asked.getAll("with"));
}
