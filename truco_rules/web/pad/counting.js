// The pad as it stands with the taps that wait. It only adds up prices that the server has given,
// and the server's own count replaces it.

/** @import {Line, State, Tap, Usual} from "./types.js" */

/**
 * @typedef {object} Counted
 * @property {boolean} isAhead It has points or lines that the server has not counted.
 * @property {(said: string[], team: number) => number | null | undefined} price Null if that column cannot be paid, and undefined if the price is unknown.
 */
/** @typedef {State & Counted} Shown */

/** @param {State} state @param {string[]} said */
function pricesNow({ plain, menu }, said) {
  const choices = menu[said.slice(0, -1).join(" ")];
  return said.length ? choices?.find(({ code }) => code === said.at(-1))?.prices : plain;
}

/** @param {Usual | null} usual @param {State} state @param {string[]} said @param {number} team */
function usualPrice(usual, { columns }, said, team) {
  const found = usual?.prices[said.join(" ")];
  const rivals = columns.filter((_, each) => each !== team).map(({ score }) => score);
  return Array.isArray(found) ? found[columns[team].score]?.[Math.max(...rivals)] : found;
}

/** @param {Shown} pad @param {number[]} points By column. */
function add(pad, points) {
  const { columns, target } = pad;
  if (pad.match_winner !== null) columns[pad.match_winner].wins--;
  columns.forEach((column, team) => {
    const fromKept = Math.min(column.kept, Math.max(0, -points[team]));
    column.kept -= fromKept;
    column.score = Math.max(0, column.score + points[team] + fromKept);
  });
  const hasWon = (/** @type {number | null} */ team) =>
    team !== null && columns[team].score >= target;
  const winner = [pad.match_winner, ...columns.keys()].find(hasWon) ?? null;
  pad.match_winner = winner;
  pad.winner = winner !== null && ++columns[winner].wins > pad.best_of / 2 ? winner : null;
  pad.isAhead = true;
}

/** Applies a tap that changes a line or the names. @param {Shown} pad @param {Tap["entry"]} entry */
function amend(pad, entry) {
  if (entry.op === "names") {
    pad.names = entry.names;
    if (entry.names.length === pad.columns.length)
      pad.columns.forEach((column, team) => (column.name = entry.names[team] || column.name));
  }
  const line = "line" in entry && pad.lines.find(({ id }) => id === entry.line);
  if (!line) return;
  if (entry.op !== "answer") line.status = entry.op === "strike" ? "struck" : "counted";
  else
    line.questions = line.questions.map((each) =>
      each.key === entry.question ? { ...each, value: entry.value, is_answered: true } : each,
    );
}

/** Counts a line that the server has not seen. @param {Shown} pad @param {Line} line @param {Tap["entry"]} entry */
function count(pad, line, entry) {
  const { columns } = pad;
  if (pad.match_winner !== null && pad.winner === null) {
    for (const column of columns) column.score = 0;
    Object.assign(pad, { match_winner: null, match_number: pad.match_number + 1, isAhead: true });
  }
  if (entry.op === "line" || entry.op === "points") {
    const { team } = entry;
    const price =
      entry.op === "points" ? entry.points : team === null ? 0 : pad.price(entry.said, team);
    line.paid = price == null ? null : columns.map((_, each) => (each === team ? price : 0));
    if (entry.op === "line")
      for (const column of columns) [column.score, column.kept] = [column.score + column.kept, 0];
    add(pad, line.paid ?? columns.map(() => 0));
  } else if (entry.op === "mano") pad.mano = entry.seat;
  line.score = columns.map(({ score }) => score);
  line.match_number = pad.match_number;
}

/** @param {State} state @param {Tap[]} taps @param {Usual | null} usual @returns {Shown} */
export function counted(state, taps, usual) {
  const known = new Set(state.lines.map(({ id }) => id));
  const fresh = taps.filter(
    ({ entry }) => ["line", "points", "mano"].includes(entry.op) && !known.has(entry.id),
  );
  /** @type {Line[]} */
  const added = fresh.map(({ entry, text }) => ({
    id: entry.id,
    op: entry.op,
    text,
    team: "team" in entry ? entry.team : null,
    paid: [],
    score: [],
    match_number: state.match_number,
    hand_number: null,
    status: "counted",
    why: "",
    questions: [],
  }));
  /** @type {Shown} */
  const pad = {
    ...state,
    columns: state.columns.map((column) => ({ ...column })),
    lines: [...state.lines.map((line) => ({ ...line })), ...added],
    isAhead: false,
    price(said, team) {
      const exact = !pad.isAhead && pricesNow(state, said);
      return exact ? exact[team] : usualPrice(usual, pad, said, team);
    },
  };
  for (const { entry } of taps) amend(pad, entry);
  state.lines.forEach(({ status, paid, match_number }, index) => {
    const line = pad.lines[index];
    if (line.status === status) return;
    if (line.status === "counted") [line.paid, pad.isAhead] = [null, true];
    else if (status === "counted" && paid && match_number === state.match_number)
      add(
        pad,
        paid.map((points) => -points),
      );
  });
  added.forEach((line, index) => line.status === "counted" && count(pad, line, fresh[index].entry));
  return pad;
}
