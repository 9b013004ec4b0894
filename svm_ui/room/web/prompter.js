// What the teacher's own words put on the phones: on the students', what the projector has; on the teacher's, the notes.

import { planned, wordingOf } from "../../course/web/lecture.js";

const MAX_LABEL = 300;

/**
 * @param {Stop | undefined} stop
 * @param {boolean} concluded True while the projector has the stop's conclusion.
 * @returns {Wording | null}
 */
export function forStudents(stop, concluded) {
  if (!stop) return null;
  const { title, text, scene, link, question, sentence } = wordingOf(stop.id);
  if (stop.page === "slide") return { title, text, scene, link };
  return concluded && sentence ? { sentence } : question ? { question } : null;
}

export class Prompter {
  /** @type {{asked: string, notes: Notes | null}} */
  #last = { asked: "", notes: null };
  #host;

  /** @param {import("./host.js").RoomHost} host */
  constructor(host) {
    this.#host = host;
  }

  /** @type {(stop: Stop | undefined) => string} */
  #titleOf(stop) {
    return stop ? planned(stop, this.#host.setup.others).title.slice(0, MAX_LABEL) : "";
  }

  /**
   * The notes are null until Python has written them, and then the host is told.
   * @param {import("../../course/web/walk.js").Walk} walk
   */
  at(walk) {
    const [host, { here }] = [this.#host, walk];
    const ask = here && { stop: here.id, wording: wordingOf(here.id), lang: host.setup.lang };
    const asked = JSON.stringify(ask ?? null);
    if (asked !== this.#last.asked) {
      const now = { asked, notes: /** @type {Notes | null} */ (null) };
      this.#last = now;
      if (ask)
        host.channel.ask("lecture.wording", ask).then(({ notes = null }) => {
          now.notes = notes;
          host.changed(false);
        });
    }
    return {
      title: this.#titleOf(here),
      following: this.#titleOf(walk.neighbour(1)),
      notes: this.#last.notes,
    };
  }
}
