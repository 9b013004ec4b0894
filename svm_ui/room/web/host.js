// The teacher's side of a room. It tells the phones where the teacher is, and gathers what they answer.

import { followAddress, pageName } from "../../canvas/web/address.js";
import { Channel } from "../../canvas/web/channel.js";
import { plain } from "../../canvas/web/ui/dom.js";
import { Words } from "../../canvas/web/ui/words.js";
import { advance } from "../../course/web/clicker.js";
import { live } from "../../course/web/live.js";
import { Walk } from "../../course/web/walk.js";
import { saveMirror, storedMirror } from "./mirror.js";
import { Poll } from "./poll.js";
import { rehearse, SIMULATED } from "./rehearsal.js";
import { pairingDigits, takeRole } from "./role.js";
import { tally } from "./tally.js";

/** @type {Partial<Record<string, number>>} The stages of revealing, where there is more than one. */
const STAGES = { line: 3, tune: 2 };
// These come after their step, with a screen of their own.
const ACTIVITIES = ["point", "tune"];
const PREVIEW_ROWS = 8;

/** @type {Host | null} */
let current = null;

/**
 * This tab's one host, which outlives its pages. null where the browser has no room.
 * @param {string} base
 * @param {RoomSetup} setup
 */
export function hostFor(base, setup) {
  const mirror = current ? null : storedMirror();
  if (mirror) current = new RoomHost(base, setup, mirror);
  current?.speak(setup);
  return current;
}

/** @typedef {RoomHost} Host */

export class RoomHost {
  /** @type {Record<string, SeatView>} */
  seats = {};
  /** The server's refusal, if any. */
  trouble = "";
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {(() => void)[]} */
  #cleanups = [];
  #poll;
  #walk;
  #told = "";
  #counted = "";
  #counting = false;

  /**
   * @param {string} base
   * @param {RoomSetup} setup
   * @param {Mirror} mirror
   */
  constructor(base, setup, mirror) {
    this.setup = setup;
    this.words = new Words(setup);
    this.mirror = mirror;
    this.channel = new Channel(base, () => {});
    this.#walk = new Walk(base, setup.stops);
    const ask = () => ({ secret: mirror.secret, revision: mirror.revision, ...this.#news() });
    this.#poll = new Poll(
      base,
      "room.lead",
      ask,
      (reply) => this.#hear(reply),
      () => this.#redraw(),
    );
    Object.assign(live, {
      onFrame: () => this.#locate(),
      turn: (/** @type {1 | -1} */ way) => this.#turn(way),
    });
    this.#cleanups.push(followAddress(() => this.#locate()));
    if (mirror.rehearsal) this.#cleanups.push(rehearse(this));
    this.changed();
  }

  /** @param {RoomSetup} setup In another language, perhaps. */
  speak(setup) {
    [this.setup, this.words] = [setup, new Words(setup)];
  }

  get lost() {
    return this.#poll.lost;
  }

  /** The students whose phones are awake. */
  get present() {
    const real = Object.entries(this.seats).filter(
      ([id, { present }]) => present && id in this.mirror.roster,
    );
    return real.length + (this.mirror.rehearsal ? SIMULATED.length : 0);
  }

  /** The round that the class is on. */
  get round() {
    return this.mirror.rounds.find(({ key }) => key === this.mirror.showing.prompt?.key);
  }

  /** The round before it, of the same question. */
  get earlier() {
    const { round } = this;
    return this.mirror.rounds.find(
      ({ topic, number }) => topic === round?.topic && number === round.number - 1,
    );
  }

  /** The activity that the step on screen declares, if any. */
  get activity() {
    return ACTIVITIES.find((kind) => kind === this.#walk.here?.response);
  }

  get stages() {
    return STAGES[this.round?.kind ?? ""] ?? 1;
  }

  #news() {
    const { showing, door } = this.mirror;
    const rows = (this.round?.rows ?? []).slice(0, PREVIEW_ROWS);
    const preview = {
      title: this.round?.title ?? this.#walk.here?.title ?? "",
      present: this.present,
      rows: rows.map(({ label, ids }) => /** @type {[string, number]} */ ([label.slice(0, 200), ids.length])),
    };
    return { showing, door, preview: door.remote ? preview : null };
  }

  #redraw() {
    for (const listener of [...this.listeners]) listener();
  }

  /** Call it after changing the mirror. */
  changed() {
    const news = JSON.stringify(this.#news());
    const fresh = news !== this.#told;
    this.#told = news;
    if (fresh) this.mirror.revision++;
    saveMirror(this.mirror);
    if (fresh) this.#poll.send();
    this.#count();
    this.#redraw();
  }

  /** @param {Reply<"room.lead">} reply */
  #hear({ error = "", room = "", code = "", seats = {} }) {
    const { mirror } = this;
    this.trouble = error;
    if (error === "superseded" || storedMirror()?.secret !== mirror.secret) return this.close();
    if (error) return this.#redraw();
    Object.assign(mirror, { room, code });
    this.seats = seats;
    for (const [id, { seat }] of Object.entries(seats)) {
      if (seat.remote || mirror.door.admitted?.includes(id) === false) continue;
      mirror.roster[id] = seat.number || (mirror.roster[id] ?? "");
      if (seat.response) this.take(id, seat.prompt, seat.response);
    }
    const remote = seats[mirror.door.remote]?.seat;
    if (remote && remote.turn > mirror.obeyed) {
      mirror.obeyed = remote.turn;
      this.#obey(remote.command);
    }
    this.changed();
  }

  /**
   * A response counts until its round is revealed. A goal can be reached at any time.
   * @param {string} id
   * @param {string} key
   * @param {RoomResponse} response
   */
  take(id, key, response) {
    const round = this.mirror.rounds.find((one) => one.key === key);
    if (round?.kind !== response.type || round.frozen.includes(id)) return;
    if (response.type === "point" && Math.abs(response.point[2]) !== 1) return;
    if (!round.revealed || round.kind === "goal") round.responses[id] = response;
  }

  /** Brings the bars up to date. Typed answers take a trip to Python, so there is one count at a time. */
  async #count() {
    const { round } = this;
    const state = JSON.stringify([round && { ...round, rows: 0 }, this.setup.lang]);
    if (!round || this.#counting || state === this.#counted) return;
    [this.#counting, this.#counted] = [true, state];
    round.rows = await tally(this, round);
    this.#counting = false;
    if (current === this) this.changed();
  }

  /** Follows the teacher's screen. The teacher's own pages are no place for the class, which stays where it was. */
  #locate() {
    const { mirror } = this;
    const [here, page] = [this.#walk.here, pageName()];
    const now = live.now?.board.setup.page === page ? live.now : null;
    const place = { page, part: here?.part ?? "", problem: now?.problem?.() ?? "" };
    const upcoming = this.#walk.neighbour(1)?.page ?? "";
    const ready = here?.part ? now?.board.setup.part === here.part : page !== "exercises" || place.problem;
    const before = JSON.stringify([mirror.showing, mirror.stage]);
    if (ready && (here || page === "playground") && !mirror.showing.ended) {
      const { showing } = mirror;
      if (Object.entries(place).some(([name, value]) => Reflect.get(showing, name) !== value)) {
        Object.assign(showing, place, { scene: null });
        Object.assign(mirror, { activity: false, stage: null });
      }
      this.#prompt(now);
    }
    mirror.showing.upcoming = upcoming;
    if (JSON.stringify([mirror.showing, mirror.stage]) !== before) this.changed();
  }

  /** @param {Live | null} now */
  #prompt(now) {
    const { mirror } = this;
    const { showing } = mirror;
    const about = now?.about?.();
    const declared = about?.response ?? this.#walk.here?.response ?? "";
    const kind = /** @type {ResponseKind | ""} */ (this.activity && !mirror.activity ? "goal" : declared);
    const { index = 0, answered = !!about?.answered } = now?.view?.asking?.(now.stages?.shown ?? 0) ?? {};
    const topic = kind && [about?.key || this.#walk.here?.id, kind, index].join("/");
    if (topic !== (showing.prompt?.topic ?? "")) {
      showing.results = {};
      mirror.stage = mirror.activity ? 0 : null;
    }
    if (!kind || !now) {
      showing.prompt = null;
      return;
    }
    const round = mirror.rounds.findLast((one) => one.topic === topic) ?? this.#ask(topic, kind, index, now);
    const over = answered || (round.revealed && mirror.stage === null);
    const state = over ? "over" : round.revealed ? "revealed" : "open";
    showing.prompt = { key: round.key, topic, kind, index, state };
  }

  /**
   * @param {string} topic
   * @param {ResponseKind} kind
   * @param {number} index
   * @param {Live} now
   */
  #ask(topic, kind, index, now) {
    const { showing, rounds } = this.mirror;
    const [here, about] = [this.#walk.here, now.about?.()];
    const choice = about?.choice ?? now.view?.choices?.[index];
    const name = about?.title ?? here?.title;
    const number = rounds.filter((one) => one.topic === topic).length;
    /** @type {Round} */
    const round = {
      ...{ key: `${topic}/${number}`, topic, number, kind, problem: showing.problem },
      title: `${this.setup.pages[showing.page]} · ${name}${(now.view?.choices?.length ?? 0) > 1 ? ` ${index + 1}` : ""}`,
      scene: about
        ? about.scene
        : ["line", "typed"].includes(kind)
          ? (showing.scene ?? now.start ?? null)
          : null,
      choice: choice
        ? { question: plain(choice.question), options: choice.options.map(plain), right: -1 }
        : null,
      ...{ responses: {}, frozen: [], revealed: false, rows: [] },
    };
    rounds.push(round);
    choice?.right(this.channel).then((right) => {
      Object.assign(round.choice ?? {}, { right });
      this.changed();
    });
    return round;
  }

  /**
   * A press of the clicker. Results come between a step's task and its conclusion, and an activity after both.
   * @param {1 | -1} way
   * @returns {boolean} True if the room has used the press.
   */
  #turn(way) {
    const [{ round, mirror }, stages] = [this, live.now?.stages];
    const answered = Object.keys(round?.responses ?? {}).length > 0;
    if (mirror.stage !== null) {
      const next = mirror.stage + way;
      const within = next >= 1 && next <= this.stages && answered;
      this.show(within ? next : null);
      return within || way < 0;
    }
    if (way < 0 || !round) return false;
    if (this.activity && this.present && stages?.shown === (stages?.count ?? 0) - 1) this.begin();
    else if (answered && !round.revealed && round.kind !== "goal" && (stages?.shown ?? 1) % 2) this.show(1);
    else return false;
    return true;
  }

  /** @param {number | null} stage Of the results, or null to put them away. */
  show(stage) {
    const { round, mirror } = this;
    if (round && stage) round.revealed = true;
    mirror.stage = stage;
    if (stage === null) mirror.activity = false;
    this.#locate();
    this.changed();
  }

  /** Starts the step's activity. */
  begin() {
    this.mirror.activity = true;
    this.#locate();
    if (this.round?.revealed) this.show(1);
  }

  /** A new round. Of a class's points, those that were support vectors stay where they are. */
  again() {
    const { round, mirror } = this;
    if (!round || !live.now) return;
    const next = this.#ask(round.topic, round.kind, mirror.showing.prompt?.index ?? 0, live.now);
    if (round.kind === "point") {
      next.responses = { ...round.responses };
      next.frozen = Object.keys(round.responses).filter((id) => mirror.showing.results[id]?.[0] > 0);
    } else mirror.showing.results = {};
    mirror.stage = mirror.activity ? 0 : null;
    this.#locate();
  }

  /** @param {string} id */
  remove(id) {
    this.round?.frozen.push(id);
    delete this.round?.responses[id];
    this.changed();
  }

  /** @param {Partial<Showing>} changes */
  tell(changes) {
    Object.assign(this.mirror.showing, changes);
    this.changed();
  }

  /** A question about a scene starts again on the new one. */
  sendScene() {
    const { showing } = this.mirror;
    this.tell({ scene: live.now?.board.history.committed ?? null, sent: showing.sent + 1 });
    if (this.round?.scene) this.again();
  }

  /** @param {boolean} locked */
  lock(locked) {
    this.mirror.door.admitted = locked ? Object.keys(this.mirror.roster) : null;
    this.changed();
  }

  /**
   * Anyone who sees the projector can ask to steer, so the teacher names a phone by what is on its screen.
   * @param {string} digits
   */
  pair(digits) {
    const asking = Object.entries(this.seats).filter(
      ([id, { seat }]) => seat.remote && pairingDigits(id) === digits,
    );
    if (asking.length !== 1) return false;
    const [[remote, { seat }]] = asking;
    Object.assign(this.mirror.door, { remote, pairing: false });
    this.mirror.obeyed = seat.turn;
    this.changed();
    return true;
  }

  /** @param {Seat["command"]} command */
  #obey(command) {
    const { showing, stage } = this.mirror;
    const actions = {
      "": () => {},
      next: () => advance(1),
      previous: () => advance(-1),
      reveal: () => this.round && this.show(stage ? null : 1),
      again: () => this.again(),
      pause: () => this.tell({ paused: !showing.paused }),
      roam: () => this.tell({ roaming: !showing.roaming }),
    };
    actions[command]();
  }

  end() {
    this.mirror.stage = null;
    this.tell({ ended: true, paused: false, prompt: null, scene: null, results: {} });
  }

  /** This tab stops leading. */
  close() {
    current = null;
    this.#poll.close();
    this.channel.close();
    for (const cleanup of this.#cleanups) cleanup();
    Object.assign(live, { onFrame: () => {}, turn: () => false });
    takeRole(null);
    this.#redraw();
  }
}
