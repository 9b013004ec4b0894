// Every kind of record that a browser keeps. docs/formats.md describes them.

import { isMember, isResponse, isRoom, isRound } from "./rooms.js";

/**
 * @template T
 * @typedef {object} Kind
 * @property {"browser" | "tab" | "both"} where With "both", a tab keeps its own copy, and a new tab gets the latest.
 * @property {T} blank Its fields. One that is missing, or of another type, takes this value.
 * @property {(value: T) => boolean} [sound] What the types of the fields do not say.
 * @property {(older: T, newer: T) => T} [merge] For a record that a file has too. Otherwise the newer wins.
 * @property {number} [format] 1 by default. A higher one needs an entry in migrations.js.
 */

/** @type {<T>(where: Kind<T>["where"], blank: T, more?: Pick<Kind<T>, "sound" | "merge" | "format">) => Kind<T>} */
const kind = (where, blank, more = {}) => ({ where, blank, ...more });

/**
 * Whether a value has the fields and types of a model. Anything fits null.
 * @type {(value: unknown, model: unknown) => boolean}
 */
export function fits(value, model) {
  if (model === null) return true;
  if (Array.isArray(model)) return Array.isArray(value);
  if (typeof model !== "object") return typeof value === typeof model;
  if (typeof value !== "object" || !value || Array.isArray(value)) return false;
  return Object.entries(Object(model)).every(([name, inner]) => fits(Reflect.get(value, name), inner));
}

/** @type {(list: unknown) => boolean} */
const isTexts = (list) => Array.isArray(list) && list.every((text) => typeof text === "string");

/** @type {(list: unknown, length: number) => boolean} */
const isNumbers = (list, length) =>
  Array.isArray(list) && list.length === length && list.every(Number.isFinite);

/** @type {(points: unknown) => boolean} */
const isPoints = (points) => Array.isArray(points) && points.every((point) => isNumbers(point, 3));

/** @type {Record<string, (value: any) => boolean>} Enough for a scene to be drawn safely. Python checks the ranges. */
const SCENE = {
  kernel: (name) => typeof name === "string",
  C: (C) => Number.isFinite(C ?? 1),
  ...Object.fromEntries(["gamma", "degree", "r", "kappa", "theta"].map((name) => [name, Number.isFinite])),
  ...Object.fromEntries(["layers", "hidden", "locked"].map((name) => [name, isTexts])),
  view: (view) => isNumbers(view, 3) && view[2] > 0,
  probe: (probe) => isNumbers(probe, 2),
  names: (names) => !names || [names.axes, names.classes].every((pair) => isTexts(pair) && pair.length === 2),
  scaling: (scaling) =>
    !scaling || (scaling.length === 2 && [0, 1].every((k) => isNumbers(scaling[k], 2) && scaling[k][1] > 0)),
  aspect: (aspect) => Number.isFinite(aspect) && aspect > 0,
  note: (note) => typeof note === "string",
  values: (values) => fits(values, {}) && Object.values(values).every(Number.isFinite),
};

/** @type {(scene: Scene) => boolean} A canvas fills in the fields that are missing. */
const isScene = (scene) =>
  isPoints(scene?.points) &&
  Object.entries(SCENE).every(([name, sound]) => !(name in scene) || sound(Reflect.get(scene, name)));

// More days than the longest run that changes when a question is due.
const MAX_RECALLED = 12;

/** @type {(answers: [number, boolean][]) => [number, boolean][]} The latest of a question's first answers, each once. */
export const recalled = (answers) =>
  [...new Map(answers.map((one) => [String(one), one])).values()]
    .sort(([a], [b]) => a - b)
    .slice(-MAX_RECALLED);

/** @type {string[]} */
const TEXTS = [];

/** @type {Own["how"][]} The ways to answer a teacher's question. */
export const WAYS = ["numbers", "choice", "support", "line", "goal", "open"];

/** @type {(item: any) => boolean} */
const isItem = (item) =>
  item?.type === "own"
    ? fits(item, { text: "", scene: "", quantities: [], points: 1 }) &&
      WAYS.includes(item.how) &&
      isTexts(item.options)
    : item?.type === "generated" && fits(item, { kind: "", level: 1, points: 1 });

/** @type {Draft} */
const NO_DRAFT = { paper: { title: "", items: [], seed: 0, personal: false, graded: false }, secret: "" };

/** @type {(draft: Draft) => boolean} */
const isDraft = (draft) => fits(draft, NO_DRAFT) && draft.paper.items.every(isItem);

/** @type {(columns: Columns) => boolean} */
const isColumns = ({ heads, number, name }) =>
  isTexts(heads) && [number ?? 0, name ?? 0].every(Number.isInteger);

export const KINDS = {
  // The canvas.
  scene: kind(
    "both",
    {
      scene: /** @type {Scene} */ ({}),
      origin: "",
      edited: false,
      byHand: true,
      earlier: /** @type {Scene[]} */ ([]),
    },
    { sound: ({ scene, earlier }) => [scene, ...earlier].every(isScene) },
  ),
  linked: kind("tab", { origin: "" }),
  welcome: kind("browser", {}),
  language: kind("browser", { lang: "" }),

  // The course.
  step: kind(
    "browser",
    /** @type {{reached: string[], unearned?: string[], guess?: number, asked?: boolean, note: unknown}} */ ({
      reached: [],
      note: null,
    }),
    {
      // A tick is kept for good, on whichever device it was earned.
      merge: (older, newer) => ({
        reached: [...new Set([...older.reached, ...newer.reached])].sort(),
        note: newer.note ?? older.note,
        unearned: newer.unearned,
        guess: newer.guess ?? older.guess,
        ...(older.asked && newer.asked && { asked: true }),
      }),
      sound: ({ unearned = [], guess = 0 }) => isTexts(unearned) && Number.isInteger(guess),
    },
  ),
  recall: kind(
    "browser",
    { answers: /** @type {[day: number, right: boolean][]} */ ([]) },
    {
      merge: (older, newer) => ({ answers: recalled([...older.answers, ...newer.answers]) }),
      sound: ({ answers }) =>
        answers.every((one) => Number.isInteger(one?.[0]) && one[0] >= 0 && typeof one[1] === "boolean"),
    },
  ),
  review: kind(
    "browser",
    {
      day: 0,
      seed: 0,
      lessons: TEXTS,
      ids: TEXTS,
      picked: /** @type {Record<string, string>} */ ({}),
      place: 0,
    },
    { sound: ({ lessons, ids, picked }) => [lessons, ids, Object.values(picked)].every(isTexts) },
  ),
  place: kind("browser", { stop: "" }),
  route: kind("tab", { ids: TEXTS, own: /** @type {Stop | null} */ (null), at: "", lecture: "", began: 0 }),
  stage: kind("tab", { stop: "", shown: 0, last: false }),

  // The exercises. A browser may be shared, so the other four are keyed by a person.
  current: kind("both", { person: "" }),
  person: kind(
    "browser",
    { name: "", student: "" },
    {
      merge: (older, newer) => ({ name: newer.name || older.name, student: newer.student || older.student }),
    },
  ),
  position: kind("both", { part: "practice", practice: "", set: "", place: 0 }),
  attempt: kind(
    "browser",
    /** @type {Attempt} */ ({ solved: false, misses: 0, help: 0, answers: [], said: "" }),
    {
      sound: ({ help, answers, moves }) =>
        [0, 1, 2].includes(help) &&
        answers.every(isTexts) &&
        (moves === undefined ||
          (isPoints(moves?.points) && [moves.cost ?? 1, moves.gamma].every(Number.isFinite))),
      merge: (older, newer) => {
        const { solved, misses, help, said } = older;
        return solved && !newer.solved ? { ...newer, solved, misses, help, said } : newer;
      },
    },
  ),
  set: kind(
    "browser",
    { code: "", title: "", student: "", graded: false, keys: TEXTS, place: 0 },
    { sound: ({ keys }) => isTexts(keys) },
  ),
  handed: kind("browser", { receipt: "" }),
  asking: kind("tab", {}),

  // Your data.
  source: kind("both", { name: "wine" }),
  chosen: kind("both", { digest: "", before: "" }),
  draft: kind("tab", { text: "" }),
  forgotten: kind("browser", {}),
  table: kind("browser", /** @type {Upload} */ ({ digest: "", name: "", reading: {} }), {
    sound: ({ reading }) => fits(reading, { columnDecimals: [] }),
  }),
  choices: kind("browser", /** @type {Partial<Choices>} */ ({}), {
    sound: ({ split, tuning, typed }) =>
      (!split || fits(split, { without: [], codes: [] })) &&
      (!tuning || fits(tuning, { wider: [] })) &&
      (!typed || Array.isArray(typed)),
  }),
  plotted: kind(
    "browser",
    { source: /** @type {Source} */ ({}), lang: "", mark: "", choices: /** @type {PlotChoices} */ ({}) },
    {
      sound: ({ choices }) =>
        [choices.columns, choices.labels, choices.classes].every(isTexts) && Array.isArray(choices.warnings),
    },
  ),

  // The teacher. A wording is keyed by its lecture and its stop, and a text past its limit by its field too.
  lecture: kind(
    "browser",
    { title: "", stops: TEXTS, activity: "" },
    { sound: ({ stops }) => isTexts(stops) },
  ),
  wording: kind("browser", {
    ...{ title: "", text: "", scene: "", link: "" },
    ...{ question: "", sentence: "", note: "", minutes: 0 },
  }),
  overlong: kind("browser", { text: "" }),
  task: kind("browser", { note: "", hidden: TEXTS, locked: TEXTS, projector: false, source: "" }),

  // Homework. The first two are keyed by "set" or "activity", and the last five by a graded set.
  paper: kind(
    "browser",
    {
      ...{ title: "", seed: 0, personal: false, graded: false, filed: /** @type {Draft | null} */ (null) },
      ...{ isExam: false, exam: { versions: 0, seed: 0 }, handIn: "", deadline: "" },
    },
    { sound: ({ filed }) => filed === null || isDraft(filed) },
  ),
  item: kind(
    "browser",
    { item: /** @type {Generated | Own} */ ({}), place: 0, was: TEXTS },
    { sound: ({ item }) => isItem(item) },
  ),
  question: kind(
    "both",
    {
      text: "",
      how: /** @type {Own["how"]} */ ("numbers"),
      quantities: /** @type {Own["quantities"]} */ (["w", "b", "M"]),
      options: TEXTS,
      option: -1,
      shown: false,
      bare: false,
      errors: "0",
      support: "",
      margin: "",
      explanation: "",
      editing: "",
    },
    { sound: ({ how, options }) => WAYS.includes(how) && isTexts(options) },
  ),
  grading: kind("both", { set: "", draft: NO_DRAFT }, { sound: ({ draft }) => isDraft(draft) }),
  roll: kind("browser", /** @type {Roll} */ ({ text: "", columns: null }), {
    sound: ({ columns }) => columns === null || isColumns(columns),
  }),
  receipt: kind(
    "browser",
    /** @type {Found} */ ({ source: "", row: 0, text: "", form: "", cells: [], fault: "" }),
    { sound: ({ cells }) => isTexts(cells) },
  ),
  form: kind(
    "browser",
    /** @type {FormColumns} */ ({ heads: [], number: null, name: null, id: "", source: "", email: null }),
    { sound: (form) => isColumns(form) },
  ),
  pick: kind("browser", { receipt: "" }),
  given: kind("browser", { points: "" }),

  // A room: the teacher's side, a phone's, and which of them a tab is.
  room: kind(
    "browser",
    /** @type {SavedRoom} */ ({
      ...{ opened: 0, secret: "", id: "", code: "", revision: 0, leader: "" },
      ...{ route: TEXTS, own: null, lecture: "", rehearsal: false },
      showing: {
        ...{ page: "", part: "", problem: "", upcoming: "", prompt: null, scene: null, sent: 0 },
        ...{ paused: false, roaming: false, asksNumber: false, ended: false },
      },
      access: { admitted: null, pairing: false, remote: "" },
      ...{ roster: {}, left: TEXTS, activity: false, stage: null, obeyed: 0 },
    }),
    { sound: (room) => isRoom(room) && (!room.showing.scene || isScene(room.showing.scene)) },
  ),
  round: kind(
    "browser",
    /** @type {SavedRound} */ ({
      ...{ key: "", place: 0, topic: "", number: 0, kind: "goal", title: "", problem: "" },
      ...{ scene: null, choice: null, responses: {} },
      ...{ fixed: TEXTS, uncounted: {}, revealed: 0, answered: false },
    }),
    { sound: (round) => isRound(round) && (!round.scene || isScene(round.scene)) },
  ),
  member: kind(
    "browser",
    /** @type {SavedMember} */ ({
      ...{ room: "", token: "", remote: false, number: null, turn: 0, received: 0 },
      ...{ sent: 0, uncounted: "", heard: 0, ended: false },
    }),
    { sound: isMember },
  ),
  response: kind(
    "browser",
    { response: /** @type {RoomResponse} */ ({}), turn: 0 },
    { sound: ({ response }) => isResponse(response) },
  ),
  role: kind("tab", { role: "", id: "" }, { sound: ({ role }) => ["", "host", "member"].includes(role) }),

  // The store's own.
  replaced: kind("browser", { texts: /** @type {Record<string, string | null>} */ ({}) }),
  unread: kind("browser", { text: "" }),
  arrival: kind("tab", { notice: "" }),
};

/** @typedef {keyof typeof KINDS} KindName */
/**
 * @template {KindName} K
 * @typedef {(typeof KINDS)[K]["blank"]} Value
 */
