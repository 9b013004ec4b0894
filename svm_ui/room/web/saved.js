// The rooms that a teacher's browser keeps, each with its rounds. Only the latest can be open.

import { Channel } from "../../canvas/web/channel.js";
import { randomHex } from "../../canvas/web/random.js";
import { store } from "../../canvas/web/store/index.js";
import { takeRole } from "./role.js";

// A new room does not wait longer than this for the server to hear that the last one has ended.
const ENDING_MS = 3000;

/** The latest first. */
export const savedRooms = () =>
  store
    .list("room")
    .map(([, room]) => room)
    .sort((one, other) => other.opened - one.opened);

/** @type {(room: SavedRoom) => SavedRound[]} */
export const savedRounds = ({ opened }) =>
  store
    .list("round", `${opened}:`)
    .map(([, round]) => round)
    .sort((one, other) => one.place - other.place);

/** @type {(room: SavedRoom) => SavedRoom | undefined} As any tab last wrote it. */
export const reread = ({ opened }) => store.get("room", String(opened));

/** @type {(room: SavedRoom) => void} */
export const saveRoom = (room) => store.update("room", String(room.opened), room);

/** @type {(room: SavedRoom, round: SavedRound) => void} */
export const saveRound = ({ opened }, round) => store.update("round", `${opened}:${round.key}`, round);

/** @param {SavedRoom} room */
export function eraseRoom({ opened }) {
  store.remove("room", String(opened));
  store.removeAll("round", `${opened}:`);
}

/** @type {(room: SavedRoom) => boolean} False where there is nothing to lose. */
export const hadStudents = ({ rehearsal, roster }) => !rehearsal && Object.keys(roster).length > 0;

/** @type {Partial<Showing>} */
export const ENDED = { ended: true, paused: false, prompt: null, scene: null };

/**
 * @param {string} base
 * @param {SavedRoom} room
 */
async function endRoom(base, room) {
  const [showing, revision] = [{ ...room.showing, ...ENDED }, room.revision + 1];
  saveRoom({ ...room, showing, revision, stage: null, leader: "" });
  const { secret, rehearsal, access } = room;
  const nothing = { feedback: { results: {}, uncounted: {} }, preview: null, received: {}, seen: "" };
  const ask = { secret, revision, rehearsal, showing, access, ...nothing };
  const patience = new Promise((resolve) => setTimeout(resolve, ENDING_MS));
  await Promise.race([new Channel(base, () => {}).ask("room.lead", ask), patience]);
}

/**
 * Makes a room for the next load of the joining screen to lead. The last one ends, and keeps its responses.
 * @param {string} base
 * @param {Pick<SavedRoom, "route" | "own" | "lecture" | "rehearsal">} plan
 * @returns {Promise<boolean>} False, with nothing changed, where the browser cannot store it.
 */
export async function newRoom(base, plan) {
  const earlier = savedRooms();
  const opened = Math.max(Date.now(), (earlier[0]?.opened ?? 0) + 1);
  const room = { ...store.value("room", String(opened)), ...plan, opened, secret: randomHex(32) };
  saveRoom(room);
  if (store.unsaved) {
    eraseRoom(room);
    return false;
  }
  takeRole(null);
  await Promise.all(earlier.filter(({ showing }) => !showing.ended).map((old) => endRoom(base, old)));
  for (const old of earlier) if (!hadStudents(old)) eraseRoom(old);
  return true;
}
