// Whether this tab leads a room or follows one. It is by tab, so a teacher can try both on one computer.

import { store } from "../../canvas/web/store/index.js";

/** @type {() => "host" | "member" | null} */
export const role = () => /** @type {any} */ (store.value("role").role || null);

/** @type {(taken: "host" | "member") => string} The id of this tab's record in that role, or "". */
export const roleId = (taken) => (role() === taken ? store.value("role").id : "");

/**
 * @param {ReturnType<typeof role>} taken
 * @param {string} [id] Of the `room` or `member` record.
 */
export function takeRole(taken, id = "") {
  const before = role();
  if (taken) store.update("role", "", { role: taken, id });
  else if (before) store.remove("role");
  if (taken !== before) dispatchEvent(new Event("svm-role"));
}

/** @type {(id: string) => string} What a phone shows, and the teacher types, to pair it. */
export const pairingDigits = (id) => String(Number.parseInt(id, 16) % 1e6).padStart(6, "0");
