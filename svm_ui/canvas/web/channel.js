// The one way to Python: a request is posted until it is answered. The other end is svm_ui/server/channel.py.

import { backOff, jittered } from "./backoff.js";

// A silent request is sent again, ever less often. It keeps its place in the server's line, so that costs little.
const FIRST_PATIENCE_MS = 8000;
const LONGEST_PATIENCE_MS = 50_000;
// In bytes a millisecond. A file gets this much longer to go up.
const SLOWEST_UPLOAD = 15;
// When a wait is worth a word, and when it is worth an explanation.
const SLOW_MS = 800;
const LATE_MS = 3000;
// In place of a status, where the app itself asks for patience.
const FULL = -1;

/** The refusal of a request that the server itself failed on. Nothing is wrong with what was sent. */
export const FAILED = "failed";

/** @typedef {{slot: string, turn: number}} Place A later turn replaces an earlier one of the same slot. */

/** @typedef {{cause: "offline" | "busy" | "silent" | "status" | "failed", status: number, api: string}} Trouble */

/** @type {Map<object, Trouble>} By the request that has it, or by its channel where the server failed on it. */
const troubles = new Map();
/** @type {(trouble: Trouble | null) => void} */
let tell = () => {};

/** @type {(owner: object, trouble?: Trouble) => void} */
function report(owner, trouble) {
  if (trouble) troubles.set(owner, trouble);
  else if (!troubles.delete(owner)) return;
  tell([...troubles.values()].at(-1) ?? null);
}

/** @param {typeof tell} hear Told why a request has no answer yet, and then that none is left waiting. */
export function followServer(hear) {
  tell = hear;
  tell([...troubles.values()].at(-1) ?? null);
}

export const newSlot = () => Math.random().toString(36).slice(2) + Date.now().toString(36);

/**
 * @param {URL} url
 * @param {string} body
 * @param {number} patience
 * @param {AbortSignal} unwanted
 * @returns {Promise<{said?: {error?: string}, status: number, silence?: boolean}>} The status is 0 where none came.
 */
async function post(url, body, patience, unwanted) {
  const request = new AbortController();
  const stop = () => request.abort();
  const timer = setTimeout(stop, patience);
  unwanted.addEventListener("abort", stop);
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(url, { method: "POST", body, headers, signal: request.signal });
    // Anything else is a full line, a proxy's error or a network's sign-in page.
    const { reply, refusal } = Object(await response.json().catch(() => null));
    const full = response.status === 503 && response.headers.has("Retry-After");
    return { said: reply ?? refusal, status: full ? FULL : response.status, silence: request.signal.aborted };
  } catch {
    return { status: 0, silence: request.signal.aborted };
  } finally {
    clearTimeout(timer);
    unwanted.removeEventListener("abort", stop);
  }
}

export class Channel {
  /** @type {Set<{began: number, failed: boolean, stop: AbortController}>} */
  #open = new Set();
  #base;
  #changed;

  /**
   * @param {string} base The address that the app's routes are relative to.
   * @param {() => void} changed Called when `busy`, `slow` or `failing` may have changed.
   */
  constructor(base, changed) {
    this.#base = base;
    this.#changed = changed;
  }

  get busy() {
    return this.#open.size > 0;
  }

  /** True while a request keeps failing, as when the server is away. */
  get failing() {
    return [...this.#open].some(({ failed }) => failed);
  }

  /** True once a wait is worth a word. */
  get slow() {
    return [...this.#open].some(({ began }) => performance.now() - began >= SLOW_MS);
  }

  /**
   * It waits through a lost connection and never rejects. Once stopped, or after `close`, it never settles.
   * @template {keyof Endpoints} Name
   * @param {Name} name
   * @param {Endpoints[Name]["ask"]} ask
   * @param {Place & {stop?: AbortController, ticket?: string}} [place] A `ticket` claims room for a file.
   * @param {number} [firstPatience] In milliseconds.
   * @returns {Promise<Reply<Name>>}
   */
  async ask(
    name,
    ask,
    { slot, turn, ticket, stop = new AbortController() } = { slot: newSlot(), turn: 0 },
    firstPatience = FIRST_PATIENCE_MS,
  ) {
    const [url, body] = [new URL(`api/${name}`, this.#base), JSON.stringify({ ask, slot, turn })];
    if (ticket) url.searchParams.set("ticket", ticket);
    const entry = { began: performance.now(), failed: false, stop };
    /** @type {(cause: Trouble["cause"], status?: number) => Trouble} */
    const trouble = (cause, status = 0) => ({ cause, status, api: new URL("api/", this.#base).pathname });
    let [late, status] = [false, 0];
    const explain = () => {
      const cause =
        status > 0 ? "status" : status === FULL ? "busy" : navigator.onLine ? "silent" : "offline";
      if (late || status > 0) report(entry, trouble(cause, status));
    };
    // A room's poll is meant to stand unanswered.
    const standing = firstPatience > FIRST_PATIENCE_MS;
    const timers = [
      setTimeout(this.#changed, SLOW_MS + 10),
      setTimeout(
        () => {
          late = true;
          if (!standing || entry.failed) explain();
        },
        LATE_MS + body.length / SLOWEST_UPLOAD,
      ),
    ];
    const end = () => {
      this.#open.delete(entry);
      timers.forEach(clearTimeout);
      report(entry);
      this.#changed();
    };
    this.#open.add(entry);
    stop.signal.addEventListener("abort", end);
    this.#changed();
    for (let [silences, failures] = [0, 0]; !stop.signal.aborted; ) {
      const patience = jittered(Math.min(firstPatience * 2 ** silences, LONGEST_PATIENCE_MS));
      const result = await post(url, body, patience + body.length / SLOWEST_UPLOAD, stop.signal);
      if (stop.signal.aborted) break;
      if (result.said) {
        report(this, result.said.error === FAILED ? trouble("failed") : undefined);
        end();
        return /** @type {Reply<Name>} */ (result.said);
      }
      status = result.silence ? 0 : result.status;
      explain();
      if (result.silence) silences++;
      else {
        entry.failed = true;
        this.#changed();
        await backOff(failures++);
      }
    }
    return new Promise(() => {});
  }

  close() {
    for (const { stop } of this.#open) stop.abort();
    report(this);
  }
}
