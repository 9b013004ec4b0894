// Over HTTP/1.1 a browser has six connections to a server for all its tabs, and a long poll takes one.
// Tabs tell each other of their polls, so that only a few wait at the server. Plain HTTP has no Web Locks.

export const MOST_WAITING = 3;
// A tab that waits at the server speaks again within 20 s. One that is silent for longer was closed or frozen.
const SILENT_MS = 30_000;

function otherTabs() {
  try {
    return new BroadcastChannel("svm-lab:polls");
  } catch {
    // Some browsers forbid it along with storage.
    return null;
  }
}

export class ConnectionShare {
  /** @type {Map<number, {rank: number, heard: number}>} */
  #others = new Map();
  #id = Math.random();
  #tabs = otherTabs();
  #rank = 0;
  #first;

  /**
   * @param {boolean} first True for a teacher, who comes before any student.
   * @param {() => void} displaced Called when this poll must stop waiting.
   */
  constructor(first, displaced) {
    this.#first = first;
    this.claim();
    this.#tabs?.addEventListener("message", ({ data: { id, rank } }) => {
      const before = this.mayWait;
      if (rank) this.#others.set(id, { rank, heard: Date.now() });
      else this.#others.delete(id);
      if (before && !this.mayWait) displaced();
    });
  }

  get mayWait() {
    const ahead = ({ rank = 0, heard = 0 }) => rank > this.#rank && Date.now() - heard < SILENT_MS;
    return [...this.#others.values()].filter(ahead).length < MOST_WAITING;
  }

  /** The tab that was looked at last comes first. */
  claim() {
    this.#rank = (this.#first ? 2 : 1) * Date.now() + this.#id;
  }

  announce(rank = this.#rank) {
    this.#tabs?.postMessage({ id: this.#id, rank });
  }

  close() {
    this.announce(0);
    this.#tabs?.close();
    this.#tabs = null;
  }
}
