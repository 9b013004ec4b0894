// What the records of a live room must look like, and how the released ones become them.

/** @type {(list: unknown, length: number) => boolean} */
const isNumbers = (list, length) =>
  Array.isArray(list) && list.length === length && list.every(Number.isFinite);

/** @type {(list: unknown, sound: (item: any) => boolean) => boolean} */
const isList = (list, sound) => Array.isArray(list) && list.every(sound);

/** @type {(text: unknown) => boolean} */
const isText = (text) => typeof text === "string";

/** @type {(text: unknown) => boolean} */
const isSecret = (text) => isText(text) && /^[0-9a-f]{64}$/.test(String(text));

/** @type {(text: unknown) => boolean} */
const isStudentNumber = (text) => isText(text) && /^[0-9A-Z]{0,20}$/.test(String(text));

/** @type {Record<string, (response: any) => boolean>} */
const RESPONSES = {
  goal: ({ done, stuck }) => typeof done === "boolean" && typeof stuck === "boolean",
  line: ({ w, b }) => isNumbers(w, 2) && Number.isFinite(b),
  choice: ({ option }) => Number.isInteger(option),
  typed: ({ tries }) => isList(tries, (lines) => isList(lines, (line) => isList(line, isText))),
  point: ({ point }) => isNumbers(point, 3),
  tune: ({ stops }) => isNumbers(stops, 2),
};

/** @type {(response: any) => boolean} */
export const isResponse = (response) =>
  isText(response?.type) && Object.hasOwn(RESPONSES, response.type) && RESPONSES[response.type](response);

/** @type {(room: SavedRoom) => boolean} */
export const isRoom = ({ secret, roster, route, left, access, stage }) =>
  isSecret(secret) &&
  Object.values(roster).every(isStudentNumber) &&
  [route, left, access.admitted ?? []].every((list) => isList(list, isText)) &&
  Number.isInteger(stage ?? 0);

/** @type {(round: SavedRound) => boolean} */
export const isRound = ({ kind, choice, responses, fixed, uncounted }) =>
  Object.hasOwn(RESPONSES, kind) &&
  (!choice ||
    (isText(choice.question) && isList(choice.options, isText) && Number.isInteger(choice.right))) &&
  Object.values(responses).every(isResponse) &&
  isList(fixed, isText) &&
  Object.values(uncounted).every((why) => why === "late" || why === "removed");

/** @type {(member: SavedMember) => boolean} */
export const isMember = ({ room, token, number }) =>
  isSecret(room) && isSecret(token) && isStudentNumber(number ?? "");

/** @type {(member: {room: string, remote: boolean}) => string} A teacher's own phone may be a student too. */
export const memberId = ({ room, remote }) => room.slice(0, 12) + (remote ? "-remote" : "");

/**
 * There was one room, with its rounds and their counts inside it. The counts are left behind.
 * @param {any} released
 * @returns {Record<string, object>} The fields of each record, by name.
 */
export function roomRecords({ room, door, rounds, showing, ...rest }) {
  const { results: _, ...shown } = Object(showing);
  const own = (Array.isArray(rounds) ? rounds : []).map((one, place) => {
    const { rows: _, frozen, revealed, ...round } = Object(one);
    const seats = Array.isArray(frozen) ? frozen.filter(isText) : [];
    const fixed = seats.filter((seat) => Object(round.responses)[seat]);
    const removed = seats.filter((seat) => !fixed.includes(seat)).map((seat) => [seat, "removed"]);
    const stage = (round.key === shown.prompt?.key && rest.stage) || 1;
    const fields = { place, fixed, uncounted: Object.fromEntries(removed), revealed: revealed ? stage : 0 };
    return [`round:0:${round.key}`, { ...round, ...fields }];
  });
  return Object.fromEntries([["room:0", { ...rest, id: room, access: door, showing: shown }], ...own]);
}

/**
 * There was one seat, with its responses inside it. Only the last of them was ever on its way.
 * @param {any} released
 * @returns {Record<string, object>}
 */
export function memberRecords({ responses, ...member }) {
  const id = memberId({ room: isText(member.room) ? member.room : "", remote: member.remote });
  const own = Object.entries(Object(responses)).map(([key, response], k, all) => [
    `response:${id}:${key}`,
    { response, turn: k === all.length - 1 ? member.turn : 0 },
  ]);
  return Object.fromEntries([[`member:${id}`, member], ...own]);
}
