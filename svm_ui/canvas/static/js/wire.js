// The line to Python: the whole scene in each request, one request in flight, and a resend until it is answered.
// Streamlit keeps only a component's latest value, so anything less would lose edits.

const RESEND_AFTER_MS = 2000;

/** @typedef {{question: {kind: string}, resolve: (told: Told) => void}} Ask */
/** @typedef {{id: string, scene: Scene, ask?: Ask}} Flight */

export class Wire {
  /** True while a request is overdue. */
  late = false;
  /** @type {Scene | null} */
  #wanted = null;
  /** @type {Flight | null} */
  #flight = null;
  /** @type {Flight | null} */
  #answered = null;
  /** @type {Ask[]} */
  #asks = [];
  #name = Math.random().toString(36).slice(2, 8);
  #count = 0;
  #timer = 0;
  #handlers;

  /**
   * @param {object} handlers
   * @param {(request: object) => void} handlers.send
   * @param {(scene: Scene, reply: Reply) => void} handlers.answered
   * @param {() => void} handlers.refused
   * @param {() => void} handlers.overdue
   */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  get busy() {
    return this.#flight !== null;
  }

  /** @param {Scene} scene */
  want(scene) {
    this.#wanted = scene;
    if (!this.#flight && (scene !== this.#answered?.scene || this.#asks.length)) this.#send();
  }

  /**
   * @param {{kind: string} & Record<string, unknown>} question One of the kinds in messages.py.
   * @returns {Promise<Told>}
   */
  ask(question) {
    return new Promise((resolve) => {
      this.#asks.push({ question, resolve });
      if (!this.#flight) this.#send();
    });
  }

  /** @param {Reply} reply */
  receive(reply) {
    const flight = this.#flight;
    if (flight?.id !== reply.id) {
      // Another widget ran the page again, which may have changed what comes with the answer.
      if (this.#answered?.id === reply.id) this.#handlers.answered(this.#answered.scene, reply);
      return;
    }
    this.close();
    if (flight.ask) this.#asks.shift()?.resolve(reply.told ?? { error: "refused" });
    if (!reply.refused) {
      this.#answered = flight;
      this.#handlers.answered(flight.scene, reply);
    } else if (!flight.ask) this.#handlers.refused();
    if (this.#wanted) this.want(this.#wanted);
  }

  close() {
    clearTimeout(this.#timer);
    this.#flight = null;
    this.late = false;
  }

  #send() {
    const scene = this.#wanted;
    if (!scene) return;
    const [ask] = this.#asks;
    const tries = ++this.#count;
    // A plain resend keeps its id, so that a slow answer to the first try still counts.
    const same = this.#flight?.scene === scene && this.#flight.ask === ask;
    const id = same && this.#flight ? this.#flight.id : `${this.#name}-${tries}`;
    this.#flight = { id, scene, ask };
    this.#handlers.send({ id, scene, ask: ask?.question ?? null, tries });
    this.#timer = setTimeout(() => {
      this.late = true;
      this.#handlers.overdue();
      this.#send();
    }, RESEND_AFTER_MS);
  }
}
