// Ids that let a request be sent again without being done twice.

/** Over plain http there is no `crypto.randomUUID`. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(4))]
    .map((n) => n.toString(36).padStart(7, "0"))
    .join("");
