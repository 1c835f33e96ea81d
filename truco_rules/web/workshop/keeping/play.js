// Opening a table with the draft.

/** @param {import("../types.js").Draft} draft */
export async function playDraft(draft) {
  await draft.checked();
}
