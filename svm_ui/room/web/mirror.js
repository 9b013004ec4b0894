// The room as the teacher's browser keeps it. docs/formats.md describes it.

import { store } from "../../canvas/web/store/index.js";
import { randomHex, takeRole } from "./role.js";

/** @returns {Mirror | null} */
export const storedMirror = () => store.get("room") ?? null;

/** @param {Mirror | null} mirror */
export const saveMirror = (mirror) => (mirror ? store.put("room", "", mirror) : store.remove("room"));

/**
 * Makes this tab the teacher of a new room, from its next load on.
 * @param {string[]} route
 * @param {Stop | null} own
 * @param {boolean} rehearsal
 */
export function newRoom(route, own, rehearsal) {
  takeRole(null);
  const place = { page: "", part: "", problem: "", upcoming: "", prompt: null, scene: null, sent: 0 };
  saveMirror({
    secret: randomHex(),
    room: "",
    code: "",
    revision: 0,
    route,
    own,
    rehearsal,
    showing: { ...place, results: {}, paused: false, roaming: false, asksNumber: false, ended: false },
    door: { admitted: null, pairing: false, remote: "" },
    roster: {},
    rounds: [],
    activity: false,
    stage: null,
    obeyed: 0,
  });
}
