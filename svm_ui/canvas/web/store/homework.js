// What released versions kept of a teacher's homework, as today's records. Each had a workspace in one value.

/** @typedef {import("./migrations.js").Records} Records */

/** Stands for a set until Python has said which one each receipt is of. */
export const UNSORTED = "unsorted";
/** Stands for a set in the id of the builder's own roll. */
export const BUILDER = "builder";

// The first release's kinds of problem, in the order that its sets had them.
const FIRST_KINDS = "distance scale solve support alpha slack kernel decision multiclass widen prune overfit";
const MOST_PROBLEMS = 40;

/** @type {(fields: any) => object} */
const record = (fields) => ({ ...fields, format: 1 });

/** @type {(value: unknown) => any[]} */
const listed = (value) => (Array.isArray(value) ? value : []);

/** @type {(k: number) => string} Records with no time are listed by id. */
const nth = (k) => String(k).padStart(4, "0");

/** @param {any} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * The same for two questions that differ only in their key or their points. It is FNV-1a.
 * @param {Own} own
 */
export function fingerprint({ text, scene, how, quantities, options, shown, goal }) {
  const limits = [goal?.errors, goal?.support, goal?.margin];
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([text, scene, how, quantities, options, shown, limits]))
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @type {(name: string, paper: any, filed: unknown) => Records} */
function paperRecords(name, { items, ...settings }, filed) {
  return Object.fromEntries([
    [`paper:${name}`, record({ ...settings, filed })],
    ...listed(items).map((item, place) => [`item:${name}:${nth(place)}`, record({ item, place })]),
  ]);
}

/** @type {(set: string, text: unknown) => Records} */
const rollRecord = (set, text) => (text ? { [`roll:${set}`]: record({ text }) } : {});

/** @type {(name: string) => (value: any) => Records} */
export const releasedPaper =
  (name) =>
  ({ draft, filed, roll }) => ({
    ...paperRecords(name, Object(draft?.paper), parsed(filed)),
    ...rollRecord(BUILDER, roll),
  });

/**
 * The first release's builder had kinds and levels to tick. A later release may have made a set of them already.
 * @param {any} choices
 * @param {(name: string) => unknown} read
 * @returns {Records}
 */
export function releasedChoices(choices, read) {
  if (read("homework:set") || read("paper:set")) return {};
  const { kinds, levels, each, seed, personal } = Object(choices);
  const copies = { length: Math.min(each, MOST_PROBLEMS) };
  const items = FIRST_KINDS.split(" ")
    .filter((kind) => listed(kinds).includes(kind))
    .flatMap((kind) =>
      [1, 2, 3]
        .filter((level) => listed(levels).includes(level))
        .flatMap((level) => Array.from(copies, () => ({ type: "generated", kind, level, points: 1 }))),
    );
  return paperRecords("set", { items: items.slice(0, MOST_PROBLEMS), seed, personal }, null);
}

/** @type {(form: any) => Records} Its first option was the right one until another was selected. */
export function releasedQuestion({ editing, option, ...form }) {
  const own = parsed(editing);
  const selected = listed(form.options).some(Boolean) ? option : -1;
  return { question: record({ ...form, option: selected, editing: own ? fingerprint(own) : "" }) };
}

/** @type {(grades: any) => Records} Of a form it kept one column, with the student numbers. */
export function releasedGrades({ draft, roll, found, picked }) {
  const entries = listed(found).map(Object);
  const sources = [...new Set(entries.flatMap(({ source, claimed }) => (claimed ? [source] : [])))];
  const receipts = entries.map(({ claimed, ...entry }, k) => {
    const fromForm = claimed && { form: nth(sources.indexOf(entry.source)), cells: [claimed] };
    return [`receipt:${UNSORTED}:${nth(k)}`, record({ ...entry, ...fromForm })];
  });
  const forms = sources.map((source, k) => [
    `form:${UNSORTED}:${nth(k)}`,
    record({ id: nth(k), source, heads: [""], number: 0 }),
  ]);
  const picks = Object.entries(Object(picked)).flatMap(([student, text]) => {
    const k = entries.findIndex((entry) => entry.text === text);
    return k < 0 ? [] : [[`pick:${UNSORTED}:${student}`, record({ receipt: nth(k) })]];
  });
  return {
    ...(draft?.paper?.graded && { grading: record({ set: UNSORTED, draft }) }),
    ...rollRecord(UNSORTED, roll),
    ...Object.fromEntries([...receipts, ...forms, ...picks]),
  };
}

/**
 * Ends the migration, by moving each receipt to its own set. The roll goes to the set that was open.
 * @param {import("./records.js").Store} store
 * @param {string[]} ids The unsorted receipts.
 * @param {Sorting} sorting
 */
export function sortReleased(store, ids, { set, sets }) {
  const [roll, picks] = [store.get("roll", UNSORTED), store.list("pick", `${UNSORTED}:`)];
  for (const [k, id] of ids.entries()) {
    const found = store.get("receipt", `${UNSORTED}:${id}`);
    if (!found) continue;
    const form = store.get("form", `${UNSORTED}:${found.form}`);
    if (form) store.put("form", `${sets[k]}:${form.id}`, form, 0);
    for (const [student, pick] of picks)
      if (pick.receipt === id) store.put("pick", `${sets[k]}:${student}`, pick, 0);
    store.put("receipt", `${sets[k]}:${id}`, found, 0);
    store.remove("receipt", `${UNSORTED}:${id}`);
  }
  if (roll && !store.get("roll", set)) store.put("roll", set, roll, 0);
  for (const kind of /** @type {const} */ (["form", "pick", "roll"])) store.removeAll(kind, UNSORTED);
  if (store.value("grading").set === UNSORTED) store.update("grading", "", { set });
}
