// Secrets and ids. Unlike `crypto.subtle` and `randomUUID`, this is there on a classroom's plain HTTP.

/** @type {(bytes: number) => string} */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (x) => x.toString(16).padStart(2, "0")).join("");
