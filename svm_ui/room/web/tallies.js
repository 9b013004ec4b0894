// Python's tallies of the rounds that somebody is looking at. None is ever stored.

// While responses keep coming, a round is tallied at most this often.
const EVERY_MS = 1000;
const RETRY_MS = 5000;

export class Tallies {
  /** @type {Map<string, {asked: string, tally: Tally}>} By the round's key. */
  #found = new Map();
  #asking = false;
  #timer = 0;
  #due = 0;
  #ask;
  #wanted;
  #changed;

  /**
   * @param {(ask: AskTally) => Promise<Reply<"room.tally">>} ask
   * @param {() => [string, AskTally][]} wanted With each round's key.
   * @param {() => void} changed
   */
  constructor(ask, wanted, changed) {
    this.#ask = ask;
    this.#wanted = wanted;
    this.#changed = changed;
  }

  /** True while a tally that is wanted is out of date. */
  get busy() {
    return this.#asking || this.#timer !== 0;
  }

  /** @param {{key: string} | undefined} round */
  of(round) {
    return this.#found.get(round?.key ?? "")?.tally;
  }

  /** @param {boolean} urgent True after the teacher's own action. */
  async refresh(urgent) {
    if (urgent) this.#due = 0;
    if (this.#asking) return;
    this.close();
    const stale = this.#wanted().find(([key, ask]) => this.#found.get(key)?.asked !== JSON.stringify(ask));
    if (!stale) return;
    const wait = this.#due - Date.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.refresh(true).then(this.#changed), wait);
      return;
    }
    [this.#asking, this.#due] = [true, Date.now() + EVERY_MS];
    const known = this.#found.has(stale[0]);
    if (!(await this.fetch(...stale))) this.#due = Date.now() + RETRY_MS;
    // A round's first tally does not hold up that of the round beside it.
    else if (!known && this.#wanted().length > 1) this.#due = 0;
    this.#asking = false;
    this.refresh(false);
    this.#changed();
  }

  /**
   * @param {string} key
   * @param {AskTally} ask
   */
  async fetch(key, ask) {
    const asked = JSON.stringify(ask);
    if (this.#found.get(key)?.asked !== asked) {
      const tally = await this.#ask(ask);
      if (tally.error !== undefined) return undefined;
      this.#found.set(key, { asked, tally });
    }
    return this.of({ key });
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
