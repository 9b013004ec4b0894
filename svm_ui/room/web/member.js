// A phone's side of a room. It takes the student to where the class is, and sends the student's response.

import { goTo, pageAddress, pageName, parameter } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { live } from "../../course/web/live.js";
import { Poll } from "./poll.js";
import { randomHex, takeRole } from "./role.js";

// A room that has not been heard from for this long was some other day's.
const FORGET_AFTER_MS = 6 * 3600_000;
// A student who has not reached a goal this long after the first try counts as stuck.
const STUCK_AFTER_MS = 120_000;
const LEAVING_MS = 3000;

/** @type {Member | null} */
let current = null;

/** @returns {Membership | null} */
function stored() {
  const saved = store.get("member");
  return saved && Date.now() - saved.heard < FORGET_AFTER_MS ? saved : null;
}

/**
 * This tab's one member, which outlives its pages. Scanning the same code again finds the same student.
 * @param {string} base
 * @param {{room: string, remote: boolean}} [wanted] Without it, the room that the browser is in, if any.
 */
export function memberFor(base, wanted) {
  const known = current?.saved ?? stored();
  if (wanted && (wanted.room !== known?.room || wanted.remote !== known.remote)) {
    current?.leave();
    const fresh = { token: randomHex(), turn: 0, number: null, responses: {}, sent: 0, heard: Date.now() };
    current = new Member(base, { ...wanted, ...fresh });
  } else if (known) current ??= new Member(base, known);
  takeRole(current ? "member" : null);
  return current;
}

export class Member {
  id = "";
  /** @type {Admission["status"] | "connecting"} */
  status = "connecting";
  /**
   * What the room last said while this phone was in it. A restart of the server does not take it away.
   * @type {Admission | null}
   */
  admission = null;
  /** The server's refusal, if any. */
  trouble = "";
  gone = false;
  /** @type {Set<() => void>} */
  listeners = new Set();
  #base;
  #poll;
  /** @type {Pick<Seat, "prompt" | "response" | "command">} */
  #said = { prompt: "", response: null, command: "" };
  #acknowledged = -1;
  #sent = -1;
  #led = "";
  #timer = 0;

  /**
   * @param {string} base
   * @param {Membership} saved
   */
  constructor(base, saved) {
    this.#base = base;
    this.saved = saved;
    // What a reload interrupted is sent again once the prompt is known, under a later turn.
    const ask = () => {
      const { room, token, turn, remote, number } = saved;
      this.#sent = turn;
      return { room, token, seat: { turn, remote, number: number ?? "", left: this.gone, ...this.#said } };
    };
    this.#poll = new Poll(
      base,
      "room.follow",
      ask,
      (reply) => this.#hear(reply),
      () => this.#redraw(),
    );
    Object.assign(live, {
      onFrame: () => this.#observe(),
      onCheck: (/** @type {string[][]} */ answers) => this.#checked(answers),
    });
    store.put("member", "", saved);
    this.#poll.send();
  }

  get showing() {
    return this.admission?.showing ?? null;
  }

  get prompt() {
    return this.showing?.prompt ?? null;
  }

  get response() {
    return /** @type {RoomResponse | undefined} */ (this.saved.responses[this.prompt?.key ?? ""]);
  }

  /** What has been revealed about this student's response. */
  get results() {
    return /** @type {number[] | undefined} */ (this.showing?.results[this.id]);
  }

  get waiting() {
    return this.#poll.lost || this.status !== "in";
  }

  get delivered() {
    return this.#acknowledged === this.saved.turn;
  }

  /** Where the class is. Lessons' steps are shown on /join itself, which costs the server no page. */
  get path() {
    const { page = "", part = "", problem = "", roaming = false, ended = false } = this.showing ?? {};
    if (!page || ended || this.saved.remote || this.needsNumber || (part && !roaming)) return "join";
    if (page === "playground") return "";
    return page + (part ? `?part=${part}` : problem && `?problem=${problem}`);
  }

  get needsNumber() {
    return !!this.showing?.asksNumber && this.saved.number === null && !this.saved.remote;
  }

  get withTheClass() {
    const [page, problem] = this.path.split("?problem=");
    return (
      pageName() === (page || "playground") &&
      (!problem || live.now?.problem?.() === problem || parameter("problem") === problem)
    );
  }

  rejoin() {
    goTo(pageAddress(this.#base, this.path));
  }

  #redraw() {
    for (const listener of [...this.listeners]) listener();
  }

  /** @param {Partial<Seat>} [changes] */
  #say(changes = {}) {
    Object.assign(this.#said, changes);
    // By the clock, so that it goes on rising in another tab, or where nothing could be stored.
    this.saved.turn = Math.max(this.saved.turn + 1, Date.now());
    if (!this.gone) store.put("member", "", this.saved);
    this.#poll.send();
    this.#redraw();
  }

  /** @param {Reply<"room.follow">} reply */
  #hear({ error = "", id = "", admission }) {
    if (this.gone) return this.#poll.close();
    this.trouble = error;
    if (admission) {
      const before = this.prompt?.key;
      [this.id, this.status] = [id, admission.status];
      if (admission.status === "in") {
        [this.admission, this.#acknowledged, this.saved.heard] = [admission, this.#sent, Date.now()];
        store.put("member", "", this.saved);
      } else if (admission.status !== "absent") this.admission = null;
      if (this.prompt?.key !== before && !this.saved.remote) this.#asked();
      this.#lead();
    }
    this.#redraw();
  }

  #asked() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.prompt && this.response) this.#say({ prompt: this.prompt.key, response: this.response });
  }

  /** It moves the student only when the class moves, and then not one who is roaming. */
  #lead() {
    const { showing } = this;
    const place = showing?.roaming && !showing.ended ? "roaming" : `${this.path} ${showing?.part}`;
    if (!showing || place === this.#led) return;
    const reloaded = !this.#led && place === "roaming" && pageName() !== "join";
    this.#led = place;
    if (!reloaded && !this.withTheClass) this.rejoin();
  }

  /** @param {RoomResponse} response */
  respond(response) {
    const { prompt } = this;
    const open = prompt?.state === "open" || prompt?.kind === "goal";
    if (prompt?.kind !== response.type || !open || this.saved.remote) return;
    if (JSON.stringify(response) === JSON.stringify(this.response)) return;
    this.saved.responses[prompt.key] = response;
    this.#say({ prompt: prompt.key, response });
  }

  /** @param {boolean} stuck */
  stick(stuck) {
    const { response } = this;
    if (!(response?.type === "goal" && response.done)) this.respond({ type: "goal", done: false, stuck });
  }

  /** What is on screen, if it is what the teacher has on screen. */
  get #shared() {
    const [{ now }, { showing }] = [live, this];
    const same = now?.board.setup.page === showing?.page && (now?.board.setup.part ?? "") === showing?.part;
    return same && (now?.problem?.() ?? "") === showing?.problem && (!showing.part || pageName() === "join")
      ? now
      : null;
  }

  #observe() {
    const [now, { showing, response }] = [this.#shared, this];
    if (!now || !showing || now.board.scene !== now.board.history.committed) return;
    const { board, view, start } = now;
    if (showing.scene && showing.sent !== this.saved.sent) {
      this.saved.sent = showing.sent;
      store.put("member", "", this.saved);
      return board.history.replace(showing.scene);
    }
    // Answers can be compared only if they are about the same points.
    const posed = ["line", "typed"].includes(this.prompt?.kind ?? "") && (showing.scene ?? start);
    if (posed && String([posed.points, posed.probe]) !== String([board.scene.points, board.scene.probe]))
      return board.history.restore({ ...board.scene, points: posed.points, probe: posed.probe });
    const moved = posed && JSON.stringify(posed.values) !== JSON.stringify(board.scene.values);
    if (moved && view?.line) this.respond({ type: "line", ...view.line() });
    if (board.history.canUndo) this.#timer ||= setTimeout(() => this.stick(true), STUCK_AFTER_MS);
    const done = !!now.done?.();
    this.respond({ type: "goal", done, stuck: !done && response?.type === "goal" && response.stuck });
  }

  /** @param {string[][]} answers */
  #checked(answers) {
    const { response, prompt } = this;
    if (!this.#shared || !answers.flat().join("").trim()) return false;
    const [x1, x2, b] = answers[0].map(Number);
    const first = response?.type === "typed" ? response.tries.slice(0, 1) : [];
    if (prompt?.kind === "line") this.respond({ type: "line", w: [x1, x2], b });
    else if (prompt?.kind === "choice") this.respond({ type: "choice", option: x1 });
    else this.respond({ type: "typed", tries: [...first, answers] });
    return ["line", "choice"].includes(prompt?.kind ?? "") && prompt?.state !== "over";
  }

  /** @param {string} number */
  identify(number) {
    this.saved.number = number;
    this.#say();
    this.#lead();
  }

  /** @param {Seat["command"]} command */
  steer(command) {
    this.#say({ command });
  }

  /** The next student on this browser starts afresh. What was done stays in the course's progress. */
  leave() {
    [this.gone, current] = [true, null];
    clearTimeout(this.#timer);
    Object.assign(live, { onFrame: () => {}, onCheck: () => false });
    store.remove("member");
    store.removeAll("scene", "room-");
    store.removeAll("step", "room-");
    this.#say();
    setTimeout(() => this.#poll.close(), LEAVING_MS);
    takeRole(null);
  }
}
