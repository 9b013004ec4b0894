// The teacher's side of a room. It tells the phones where the teacher is, and gathers what they answer.

import { followAddress, pageName } from "../../canvas/web/address.js";
import { Channel } from "../../canvas/web/channel.js";
import { randomHex } from "../../canvas/web/random.js";
import { followOtherTabs } from "../../canvas/web/store/index.js";
import { plain } from "../../canvas/web/ui/dom.js";
import { Words } from "../../canvas/web/ui/words.js";
import { advance } from "../../course/web/clicker.js";
import { live } from "../../course/web/live.js";
import { Walk } from "../../course/web/walk.js";
import { Poll } from "./poll.js";
import { forStudents, Prompter } from "./prompter.js";
import { rehearse, SIMULATED } from "./rehearsal.js";
import { forPython, remove, take, uncounted } from "./responses.js";
import { pairingDigits, role, takeRole } from "./role.js";
import { ENDED, reread, savedRooms, savedRounds, saveRoom, saveRound } from "./saved.js";
import { Tallies } from "./tallies.js";

/** @type {Partial<Record<string, number>>} The stages of revealing, where there is more than one. */
const STAGES = { line: 3, tune: 2 };
// These come after their step, with a screen of their own.
const ACTIVITIES = ["point", "tune"];
const PREVIEW_ROWS = 8;

/** @type {RoomHost | null} */
let current = null;

/**
 * This tab's one host, which outlives its pages. It leads the browser's latest room, if there is one.
 * @param {string} base
 * @param {RoomSetup} setup
 * @param {string} [only] The id of the room that this tab led, which must still be the latest.
 */
export function hostFor(base, setup, only = "") {
  const [room] = current ? [] : savedRooms();
  if (room && (!only || only === String(room.opened))) current = new RoomHost(base, setup, room);
  current?.speak(setup);
  return current;
}

export class RoomHost {
  /** @type {Record<string, SeatView>} */
  seats = {};
  /** The server's refusal, if any. */
  trouble = "";
  /** It rises whenever the roster or a round changes. */
  version = 0;
  closed = false;
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {(() => void)[]} */
  #cleanups = [];
  /** @type {Set<SavedRound>} Changed since they were last stored. */
  #unsaved = new Set();
  /** @type {Set<SavedRound>} Those whose right option has been asked for. */
  #keyed = new Set();
  /** @type {SavedRound | undefined} The round whose results were put away by a press back. */
  #rewound;
  #poll;
  #walk;
  #prompter = new Prompter(this);
  #told = "";
  #worded = "";
  /** The stop whose prediction the class has voted on, and whose task it is now trying. */
  #trying = "";
  /** @type {string | undefined} */
  #stop;

  /**
   * @param {string} base
   * @param {RoomSetup} setup
   * @param {SavedRoom} saved
   */
  constructor(base, setup, saved) {
    this.setup = setup;
    this.words = new Words(setup);
    this.room = { ...structuredClone(saved), leader: randomHex(6) };
    this.rounds = structuredClone(savedRounds(saved));
    saveRoom(this.room);
    this.channel = new Channel(base, () => {});
    this.tallies = new Tallies(
      (ask) => this.channel.ask("room.tally", ask),
      () => this.#watched.map((round) => [round.key, this.#tallyAsk(round)]),
      () => this.changed(false),
    );
    this.#walk = new Walk(base, setup.stops);
    const ask = () => {
      const { secret, revision, rehearsal } = this.room;
      return { secret, revision, rehearsal, received: this.#received, ...this.#news() };
    };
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
    this.#cleanups.push(
      followAddress(() => this.#locate()),
      followOtherTabs(() => this.#leads()),
    );
    if (saved.rehearsal) this.#cleanups.push(rehearse(this));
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
    const real = Object.entries(this.seats).filter(([id, { present }]) => present && id in this.room.roster);
    return real.length + (this.room.rehearsal ? SIMULATED.length : 0);
  }

  /** The round that the class is on. */
  get round() {
    return this.rounds.find(({ key }) => key === this.room.showing.prompt?.key);
  }

  /** The round before it, of the same question. */
  get earlier() {
    const { round } = this;
    return this.rounds.find(({ topic, number }) => topic === round?.topic && number === round.number - 1);
  }

  /** The activity that the step on screen declares, if any. */
  get activity() {
    return ACTIVITIES.find((kind) => kind === this.#walk.here?.response);
  }

  get stages() {
    return STAGES[this.round?.kind ?? ""] ?? 1;
  }

  /** The round whose results the phones are told. While a class moves its points, they keep their last α. */
  get #reported() {
    return this.round?.kind === "point" && !this.round.revealed ? this.earlier : this.round;
  }

  /** The rounds whose tallies are on the projector, on the teacher's phone or on the students'. */
  get #watched() {
    const [{ round, room }, reported] = [this, this.#reported];
    const rounds = [
      (room.stage || room.access.remote) && round,
      room.stage && round?.choice && this.earlier,
      reported?.revealed && reported.kind !== "goal" && reported,
    ];
    return [...new Set(rounds.flatMap((one) => one || []))];
  }

  /** @param {SavedRound} round */
  #tallyAsk(round) {
    return {
      round: forPython(round),
      stage: round.revealed,
      secret: this.room.secret,
      lang: this.setup.lang,
    };
  }

  get #received() {
    const waiting = Object.entries(this.seats).filter(
      ([, { seat }]) => seat.left || Object.keys(seat.responses).length,
    );
    return Object.fromEntries(waiting.map(([id, { seat }]) => [id, seat.turn]));
  }

  #news() {
    const { showing, access } = this.room;
    const bars = (this.tallies.of(this.round)?.bars ?? []).slice(0, PREVIEW_ROWS);
    const rows = bars.map(
      ({ label, count }) => /** @type {[string, number]} */ ([label.slice(0, 200), count]),
    );
    const preview = access.remote ? { ...this.#prompter.at(this.#walk), present: this.present, rows } : null;
    const results = this.tallies.of(this.#reported)?.results ?? {};
    const feedback = { results, uncounted: uncounted(this.rounds) };
    return { showing, access, feedback, preview };
  }

  #redraw() {
    for (const listener of [...this.listeners]) listener();
  }

  /** Stops this tab, before it can overwrite anything, once another has taken the room over, ended or erased it. */
  #leads() {
    if (reread(this.room)?.leader !== this.room.leader) this.close();
    return !this.closed;
  }

  /**
   * Call it after changing the room.
   * @param {boolean} urgent False where it was the students who changed it.
   */
  changed(urgent = true) {
    if (!this.#leads()) return;
    const news = JSON.stringify(this.#news());
    const fresh = news !== this.#told;
    this.#told = news;
    if (fresh) this.room.revision++;
    saveRoom(this.room);
    for (const round of this.#unsaved) saveRound(this.room, round);
    this.#unsaved.clear();
    if (fresh) this.#poll.send();
    this.tallies.refresh(urgent);
    this.#redraw();
  }

  /** @param {Reply<"room.lead">} reply */
  #hear({ error = "", room: id = "", code = "", seats = {} }) {
    const { room } = this;
    this.trouble = error;
    if (error === "superseded") return this.close();
    if (error) return this.#redraw();
    Object.assign(room, { id, code });
    const before = this.seats;
    this.seats = seats;
    for (const [id, { seat }] of Object.entries(seats)) {
      if (seat.remote || room.access.admitted?.includes(id) === false) continue;
      if (room.showing.ended && !(id in room.roster)) continue;
      if (seat.turn === before[id]?.seat.turn && id in room.roster) continue;
      room.roster[id] = seat.number || (room.roster[id] ?? "");
      if (seat.left && !room.left.includes(id)) room.left.push(id);
      for (const [key, response] of Object.entries(seat.responses)) this.take(id, key, response);
      this.version++;
    }
    const remote = seats[room.access.remote]?.seat;
    for (const [turn, command] of remote && !remote.left ? remote.commands : []) {
      if (turn <= room.obeyed) continue;
      room.obeyed = turn;
      this.#obey(command);
    }
    this.changed(false);
  }

  /**
   * @param {string} seat
   * @param {string} key
   * @param {RoomResponse} response
   */
  take(seat, key, response) {
    const round = this.rounds.find((one) => one.key === key);
    if (round) take(this.#editing(round), seat, response);
  }

  /** @param {SavedRound} round It is stored at the next change. */
  #editing(round) {
    this.#unsaved.add(round);
    return round;
  }

  /** Follows the teacher's screen. The teacher's own pages are no place for the class, which stays where it was. */
  #locate() {
    const { room } = this;
    const [here, page] = [this.#walk.here, pageName()];
    const now = live.now?.board.setup.page === page ? live.now : null;
    const place = { page, part: here?.part ?? "", problem: now?.problem?.() ?? "" };
    const upcoming = this.#walk.neighbour(1)?.page ?? "";
    const ready = here?.part ? now?.board.setup.part === here.part : page !== "exercises" || place.problem;
    const before = JSON.stringify([room.showing, room.stage]);
    if (ready && (here || page === "playground") && !room.showing.ended) {
      const { showing } = room;
      if (Object.entries(place).some(([name, value]) => Reflect.get(showing, name) !== value)) {
        Object.assign(showing, place, { scene: null });
        Object.assign(room, { activity: false, stage: null });
      }
      showing.wording = forStudents(here, !!now?.stage?.().concluded);
      this.#prompt(now);
    }
    room.showing.upcoming = upcoming;
    const located = JSON.stringify([room.showing, room.stage]) !== before || here?.id !== this.#stop;
    this.#stop = here?.id;
    if (located) this.changed();
  }

  /** @param {Live | null} now */
  #prompt(now) {
    const { room } = this;
    const { showing } = room;
    const about = now?.about?.();
    const declared = about?.response ?? this.#walk.here?.response ?? "";
    const { index = 0, answered = !!about?.answered, predicting } = now?.stage?.() ?? {};
    const voting = predicting && this.#trying !== this.#walk.here?.id;
    const asked = voting ? "choice" : this.activity && !room.activity ? "goal" : declared;
    const kind = /** @type {ResponseKind | ""} */ (index < 0 ? "" : asked);
    const topic = kind && [about?.key || this.#walk.here?.id, kind, index].join("/");
    if (topic !== (showing.prompt?.topic ?? "")) room.stage = room.activity ? 0 : null;
    if (!kind || !now) {
      showing.prompt = null;
      return;
    }
    const round = this.rounds.findLast((one) => one.topic === topic) ?? this.#ask(topic, kind, index, now);
    if (round.answered !== answered) this.#editing(round).answered = answered;
    const state = answered ? "over" : round.revealed ? "revealed" : "open";
    showing.prompt = { key: round.key, topic, kind, index, state };
    const choice = about?.choice ?? now.view?.choices?.[index];
    if (round.choice && choice && choice.question !== this.#worded) {
      // The teacher's own wording comes a moment after the slide.
      [this.#worded, round.choice.question] = [choice.question, plain(choice.question)];
      this.#editing(round);
    }
    this.#findRight(round, choice);
  }

  /**
   * @param {SavedRound} round
   * @param {Pick<Choice, "right"> | undefined} choice
   */
  async #findRight(round, choice) {
    if (!choice || round.choice?.right !== -1 || this.#keyed.has(round)) return;
    this.#keyed.add(round);
    round.choice.right = await choice.right(this.channel);
    this.#editing(round);
    this.version++;
    this.changed();
  }

  /**
   * @param {string} topic
   * @param {ResponseKind} kind
   * @param {number} index
   * @param {Live} now
   */
  #ask(topic, kind, index, now) {
    const [{ showing }, { rounds }] = [this.room, this];
    const [here, about] = [this.#walk.here, now.about?.()];
    const choice = kind === "choice" && (about?.choice ?? now.view?.choices?.[index]);
    const name = about?.title ?? here?.title;
    const number = rounds.filter((one) => one.topic === topic).length;
    /** @type {SavedRound} */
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
      ...{ place: rounds.length, responses: {}, fixed: [], uncounted: {}, revealed: 0, answered: false },
    };
    rounds.push(round);
    return this.#editing(round);
  }

  /**
   * A press of the clicker. Results come between a question and its answer, and an activity after the conclusion.
   * @param {1 | -1} way
   * @returns {boolean} True if the room has used the press.
   */
  #turn(way) {
    const [{ round, room }, stage] = [this, live.now?.stage?.()];
    const responded = Object.keys(round?.responses ?? {}).length > 0;
    if (room.stage !== null) {
      const next = room.stage + way;
      const within = next >= 1 && next <= this.stages && responded;
      this.#rewound = way < 0 && !within ? round : undefined;
      // Between the vote on a prediction and the demonstration, the phones get the task.
      const tries = !within && way > 0 && round?.kind === "choice" && !!stage?.predicting;
      if (tries) this.#trying = this.#walk.here?.id ?? "";
      this.show(within ? next : null);
      return within || way < 0 || tries;
    }
    if (way < 0 && stage?.predicting && this.#trying === this.#walk.here?.id) {
      this.#trying = "";
      this.#locate();
      return true;
    }
    if (way < 0 || !round) return false;
    const due = responded && round.kind !== "goal" && (!round.revealed || round === this.#rewound);
    if (this.activity && this.present && stage?.last) this.begin();
    else if (due && (stage?.asking ?? true)) this.show(1);
    else return false;
    return true;
  }

  /** @param {number | null} stage Of the results, or null to put them away. */
  show(stage) {
    const { round, room } = this;
    if (round && stage) this.#editing(round).revealed = Math.max(round.revealed, stage);
    if (stage) this.#rewound = undefined;
    room.stage = stage;
    if (stage === null) room.activity = false;
    this.#locate();
    this.changed();
  }

  /** Starts the step's activity. */
  begin() {
    this.room.activity = true;
    this.#locate();
    if (this.round?.revealed) this.show(1);
  }

  /** A new round. Of a class's points, those that were support vectors stay where they are. */
  async again() {
    const { round, room } = this;
    if (!round) return;
    const carried = round.kind === "point";
    if (carried) this.#editing(round).revealed = 1;
    const last = carried ? await this.tallies.fetch(round.key, this.#tallyAsk(round)) : undefined;
    if (round !== this.round || !live.now || (carried && !last)) return;
    const next = this.#ask(round.topic, round.kind, room.showing.prompt?.index ?? 0, live.now);
    if (last) {
      next.responses = { ...round.responses };
      next.fixed = Object.keys(round.responses).filter((seat) => last.results[seat]?.[0] > 0);
    }
    room.stage = room.activity ? 0 : null;
    this.#locate();
  }

  /** @param {string} seat */
  remove(seat) {
    if (this.round) remove(this.#editing(this.round), seat);
    this.changed();
  }

  /** @param {Partial<Showing>} changes */
  tell(changes) {
    Object.assign(this.room.showing, changes);
    this.changed();
  }

  /** A question about a scene starts again on the new one. */
  sendScene() {
    const { showing } = this.room;
    this.tell({ scene: live.now?.board.history.committed ?? null, sent: showing.sent + 1 });
    if (this.round?.scene) this.again();
  }

  /** @param {boolean} locked */
  lock(locked) {
    const { access, roster, left } = this.room;
    access.admitted = locked ? Object.keys(roster).filter((seat) => !left.includes(seat)) : null;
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
    Object.assign(this.room.access, { remote, pairing: false });
    this.room.obeyed = seat.turn;
    this.changed();
    return true;
  }

  /** @param {Seat["commands"][number][1]} command */
  #obey(command) {
    const { showing, stage } = this.room;
    const actions = {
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
    this.room.stage = null;
    this.tell(ENDED);
  }

  /** This tab stops leading. */
  close() {
    if (this.closed) return;
    [this.closed, current] = [true, null];
    this.#poll.close();
    this.tallies.close();
    this.channel.close();
    for (const cleanup of this.#cleanups) cleanup();
    Object.assign(live, { onFrame: () => {}, turn: () => false });
    if (role() === "host") takeRole(null);
    this.#redraw();
  }
}
