// A phone's side of a room. It takes the student to where the class is, and delivers the student's responses.

import { goTo, pageAddress, pageName, parameter } from "../../canvas/web/address.js";
import { Channel, FAILED } from "../../canvas/web/channel.js";
import { followOtherTabs } from "../../canvas/web/store/index.js";
import { alike } from "../../canvas/web/store/records.js";
import { live } from "../../course/web/live.js";
import { Answering } from "./answering.js";
import { Membership } from "./membership.js";
import { Poll } from "./poll.js";
import { role, roleId, takeRole } from "./role.js";

// The time at which the room was last heard from is stored this coarsely, since every write reaches every tab.
const HEARD_MS = 60_000;
// A gesture made offline gets so many waits to be judged, before the phone follows the class to another step.
const MOST_WAITS = 20;
const WAIT_MS = 500;
// A tap that could not be sent for this long has been made again at the computer. Turns go by the clock.
const [COMMAND_MS, MOST_COMMANDS] = [10_000, 8];

/** @type {Member | null} */
let current = null;
let hasLeft = false;

/**
 * This tab's one member, which outlives its pages.
 * @param {string} base
 * @param {{room: string, remote: boolean}} [wanted] Without it, the room that the browser is in, if any.
 */
export function memberFor(base, wanted) {
  if (wanted && (wanted.room !== current?.saved.room || wanted.remote !== current.saved.remote)) {
    current?.leave();
    current = new Member(base, Membership.join(wanted));
  } else if (!current && !hasLeft) {
    const known = Membership.resume(roleId("member"));
    if (known) current = new Member(base, known);
  }
  if (current && !current.saved.ended) takeRole("member", current.membership.id);
  else if (role() === "member") takeRole(null);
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
  gone = false;
  /** @type {Set<() => void>} */
  listeners = new Set();
  #base;
  #poll;
  #stopFollowing;
  /** @type {Seat["commands"]} The latest few, since a second tap may be sent before the first was obeyed. */
  #commands = [];
  /** The turns that were last sent, and last answered. */
  #turns = { sent: -1, answered: -1 };
  /** @type {{key: string, error: string, response?: RoomResponse}} The server's last refusal. */
  #refused = { key: "", error: "" };
  /** Where the class was when this phone last followed it. */
  #place = "";
  /** @type {string | null} The question that was on when this phone heard that a response did not count. */
  #toldDuring = null;
  #waits = 0;

  /**
   * @param {string} base
   * @param {Membership} membership
   */
  constructor(base, membership) {
    this.#base = base;
    this.membership = membership;
    this.answering = new Answering(this);
    this.#poll = new Poll(
      base,
      "room.follow",
      () => this.#news(),
      (reply) => this.#hear(reply),
      () => this.#redraw(),
    );
    this.#stopFollowing = followOtherTabs(() => (membership.exists ? this.#redraw() : this.#close()));
    this.#poll.send();
  }

  get saved() {
    return this.membership.saved;
  }

  get showing() {
    return this.admission?.showing ?? null;
  }

  get prompt() {
    return this.showing?.prompt ?? null;
  }

  get response() {
    return this.membership.response(this.prompt?.key ?? "");
  }

  /** What has been revealed about this student's response. */
  get results() {
    return this.admission?.results ?? undefined;
  }

  /** A response that did not count: to this question, or to an earlier one until this one is answered. */
  get uncounted() {
    const [one, { prompt, response }] = [this.admission?.uncounted, this];
    if (!one || one.key === prompt?.key) return one ?? null;
    const answered = response?.type === "goal" ? response.tried : response;
    return one.why !== "removed" && this.#toldDuring === this.#question && !answered ? one : null;
  }

  get #question() {
    return this.prompt?.key ?? `${this.showing?.page} ${this.showing?.part}`;
  }

  /** Why the server refused the response to this question, if it did. */
  get trouble() {
    return this.#refused.key === this.#question ? this.#refused.error : "";
  }

  get waiting() {
    return this.#poll.lost || this.status !== "in";
  }

  get delivered() {
    return Math.max(this.#turns.answered, this.saved.received) >= this.saved.turn;
  }

  /** Where the class is. Lessons' steps are shown on /join itself, which costs the server no page. */
  get path() {
    const { page = "", part = "", problem = "", roaming = false, ended = false } = this.showing ?? {};
    const followed = page === "slide" || (part && !roaming);
    if (!page || ended || this.saved.remote || this.needsNumber || followed) return "join";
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

  /** A room that is out of reach covers nothing, and nor does one that the student has stepped away from. */
  get paused() {
    const { paused = false, roaming = false } = this.showing ?? {};
    return paused && !this.waiting && !this.saved.remote && (roaming || this.withTheClass);
  }

  rejoin() {
    goTo(pageAddress(this.#base, this.path));
  }

  #redraw() {
    for (const listener of [...this.listeners]) listener();
  }

  #news() {
    const { room, token, turn, remote, number } = this.saved;
    const responses = Object.fromEntries(this.membership.pending);
    this.#turns.sent = turn;
    const commands = this.#commands.filter(([made]) => Date.now() - made < COMMAND_MS);
    const seat = { turn, remote, number: number ?? "", responses, left: false, commands };
    return { room, token, seat };
  }

  #send() {
    this.#poll.send();
    this.#redraw();
  }

  /** @param {Reply<"room.follow">} reply */
  #hear({ error, id = "", admission }) {
    if (!this.membership.exists) return this.#close();
    if (error) this.#withdraw(error);
    else if (admission && !this.#holdsBack(admission)) {
      [this.id, this.status] = [id, admission.status];
      if (admission.status === "in") this.#admit(admission);
      else if (admission.status !== "absent" && !this.saved.ended) this.admission = null;
      this.#follow();
      if (this.saved.ended && !(admission.status === "in" && this.membership.pending.length))
        this.#poll.close();
    }
    this.#redraw();
  }

  /**
   * Some goals are judged on Python's answer, which comes back at about the same time as the room does.
   * @param {Admission} admission
   */
  #holdsBack({ showing }) {
    const moved = this.prompt?.kind === "goal" && showing && showing.prompt?.key !== this.prompt.key;
    const board = moved && this.answering.shared?.board;
    const unjudged = board && (this.#waits ? board.channel.busy : board.channel.failing);
    this.#waits = unjudged ? this.#waits + 1 : 0;
    if (!unjudged || this.#waits > MOST_WAITS) return false;
    setTimeout(() => this.#poll.send(), WAIT_MS);
    return true;
  }

  /** @param {Admission} admission */
  #admit(admission) {
    const [{ membership, saved }, { uncounted, received, showing }] = [this, admission];
    [this.admission, this.#turns.answered] = [admission, this.#turns.sent];
    if (uncounted && uncounted.key !== saved.uncounted) this.#toldDuring = this.#question;
    if (uncounted && uncounted.option !== null && uncounted.key !== saved.uncounted)
      membership.correct(uncounted.key, { type: "choice", option: uncounted.option });
    membership.update({
      received: Math.max(saved.received, received),
      uncounted: uncounted?.key ?? saved.uncounted,
      ended: !!showing?.ended,
      heard: Date.now() - saved.heard < HEARD_MS ? saved.heard : Date.now(),
    });
    if (showing?.ended && role() === "member") takeRole(null);
  }

  /**
   * A response that the server refuses must not keep the phone from hearing the room.
   * @param {string} error
   */
  #withdraw(error) {
    const [key, response] = (error !== FAILED && this.membership.pending.at(-1)) || [];
    if (!key) return;
    this.#refused = { key, error, response };
    this.membership.withdraw(key);
    this.#send();
  }

  /** It moves the student only when the class moves: not one who is roaming, or has just opened another page. */
  #follow() {
    const { showing } = this;
    if (!showing) return;
    const [before, roaming] = [this.#place, showing.roaming && !showing.ended];
    this.#place = roaming ? "roaming" : `${this.path} ${showing.part}`;
    const free = before ? before === "roaming" && showing.ended : pageName() !== "join";
    if (this.#place !== before && !free && !this.withTheClass) this.rejoin();
  }

  /** @param {RoomResponse} response */
  respond(response) {
    const { prompt } = this;
    const open = prompt?.state === "open" || prompt?.kind === "goal";
    if (prompt?.kind !== response.type || !open || this.saved.remote) return;
    const known = this.trouble ? this.#refused.response : this.response;
    if (alike(response, known) && this.uncounted?.key !== prompt.key) return;
    this.#refused = { key: "", error: "" };
    this.membership.respond(prompt.key, response);
    this.#send();
  }

  /** @param {string} number */
  identify(number) {
    this.membership.update({ number });
    this.membership.nextTurn();
    this.#send();
    this.#follow();
  }

  /** @param {Seat["commands"][number][1]} command */
  steer(command) {
    this.membership.nextTurn();
    this.#commands = [...this.#commands.slice(1 - MOST_COMMANDS), [this.saved.turn, command]];
    this.#send();
  }

  /** Gives up the seat. The next student on this browser starts afresh. */
  leave() {
    this.membership.nextTurn();
    const { seat, ...who } = this.#news();
    new Channel(this.#base, () => {}).ask("room.follow", { ...who, seat: { ...seat, left: true }, seen: "" });
    this.membership.erase();
    this.#close();
  }

  #close() {
    if (this.gone) return;
    [this.gone, current, hasLeft] = [true, null, true];
    this.#poll.close();
    this.answering.close();
    this.#stopFollowing();
    if (role() === "member") takeRole(null);
    this.#redraw();
  }
}
