// Whether this tab leads a room or follows one. It is by tab, so a teacher can try both on one computer.

import { store } from "../../canvas/web/store/index.js";

/** @type {() => "host" | "member" | null} */
export const role = () => /** @type {any} */ (store.value("role").role || null);

/** @param {ReturnType<typeof role>} taken */
export function takeRole(taken) {
  if (taken === role()) return;
  store.put("role", "", { role: taken ?? "" });
  dispatchEvent(new Event("svm-role"));
}

/** 256 bits. Unlike `crypto.subtle`, this is there on a classroom's plain HTTP. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** @type {(id: string) => string} What a phone shows, and the teacher types, to pair it. */
export const pairingDigits = (id) => String(Number.parseInt(id, 16) % 1e6).padStart(6, "0");
