// What a phone keeps of a room. It is read anew each time, since every tab of a browser is the same student.

import { randomHex } from "../../canvas/web/random.js";
import { store } from "../../canvas/web/store/index.js";
import { memberId } from "../../canvas/web/store/rooms.js";

// A room that has not been heard from for this long was some other day's.
const FORGET_AFTER_MS = 6 * 3600_000;

/** @type {(member: SavedMember) => boolean} */
const isRecent = ({ heard }) => Date.now() - heard < FORGET_AFTER_MS;

export class Membership {
  #last;

  /** @param {SavedMember} saved */
  constructor(saved) {
    this.id = memberId(saved);
    /** What the names of this student's scenes and steps start with. */
    this.prefix = `room-${saved.token.slice(0, 6)}-`;
    this.#last = saved;
  }

  /**
   * Scanning the same code again finds the same student.
   * @param {{room: string, remote: boolean}} wanted
   */
  static join(wanted) {
    const id = memberId(wanted);
    for (const [other, saved] of store.list("member"))
      if (!isRecent(saved) || (saved.ended && other !== id)) new Membership(saved).erase();
    if (!store.get("member", id))
      store.update("member", id, { ...wanted, token: randomHex(32), heard: Date.now() });
    return new Membership(store.value("member", id));
  }

  /** @param {string} id Or "", for whichever class this browser was last in. */
  static resume(id) {
    const found = store
      .list("member")
      .findLast(([own, saved]) => (!id || own === id) && isRecent(saved) && !saved.ended);
    return found ? new Membership(found[1]) : null;
  }

  /** False once the student has left, in any tab. */
  get exists() {
    return store.get("member", this.id)?.token === this.#last.token;
  }

  get saved() {
    if (this.exists) this.#last = store.value("member", this.id);
    return this.#last;
  }

  /** @param {Partial<SavedMember>} changes */
  update(changes) {
    if (this.exists) store.update("member", this.id, changes);
  }

  /** By the clock, so that it goes on rising where nothing could be stored. */
  get #next() {
    return Math.max(this.saved.turn + 1, Date.now());
  }

  nextTurn() {
    this.update({ turn: this.#next });
  }

  /** @param {string} key Of a round. */
  response(key) {
    return store.get("response", `${this.id}:${key}`)?.response;
  }

  /**
   * @param {string} key
   * @param {RoomResponse} response
   */
  respond(key, response) {
    const turn = this.#next;
    // In this order, so that no other tab can send the turn without the response.
    if (this.exists) store.put("response", `${this.id}:${key}`, { response, turn });
    this.update({ turn });
  }

  /**
   * Takes the response that the teacher's browser counted, which need not be sent.
   * @param {string} key
   * @param {RoomResponse} response
   */
  correct(key, response) {
    store.put("response", `${this.id}:${key}`, { response, turn: 0 });
  }

  /** @param {string} key */
  withdraw(key) {
    store.remove("response", `${this.id}:${key}`);
  }

  /**
   * The responses that the teacher's browser has yet to receive, by their round's key, the oldest first.
   * @returns {[string, RoomResponse][]}
   */
  get pending() {
    const { received } = this.saved;
    return store
      .list("response", `${this.id}:`)
      .filter(([, { turn }]) => turn > received)
      .sort(([, one], [, other]) => one.turn - other.turn)
      .map(([key, { response }]) => [key, response]);
  }

  /** What was done stays in the course's progress. */
  erase() {
    store.remove("member", this.id);
    store.removeAll("response", `${this.id}:`);
    store.removeAll("scene", this.prefix);
    store.removeAll("step", this.prefix);
  }
}
