// Keeping the caret's place when the text changes under it.

/** Its place in `text`: among what did not change, or else on the same line wherever that went. @param {number} caret @param {string} old @param {string} text */
export function carried(caret, old, text) {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  if (caret <= start) return caret;
  if (end && old.length - caret <= end) return text.length - (old.length - caret);
  const before = old.slice(0, caret).split("\n").at(-1) ?? "";
  const whole = (before + old.slice(caret).split("\n")[0]).trimEnd(); // the server drops spaces at the end of a line
  const line = text.indexOf(`\n${whole}\n`, start);
  return line < 0 ? text.length - end : line + 1 + Math.min(before.length, whole.length);
}
