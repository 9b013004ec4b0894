// What released versions stored, as today's records. tests/store/ opens a sample of each.

import { releasedChoices, releasedGrades, releasedPaper, releasedQuestion } from "./homework.js";
import { memberRecords, roomRecords } from "./rooms.js";

/** @typedef {(name: string) => any} Read A stored value by its name. */
/** @typedef {Record<string, object>} Records By name. They have no time, so any record written since is newer. */

/** The person who was using the browser. The others are numbered after. */
export const FIRST_PERSON = "0";

/** @type {(fields: any) => object} */
const record = (fields) => ({ ...fields, format: 1 });

/** @type {(value: unknown) => [string, any][]} */
const entries = (value) => Object.entries(Object(value));

/**
 * @param {string} person
 * @param {any} work
 * @returns {Records}
 */
function oneStudent(person, work) {
  const { name, student, part, practice, set, place, attempts, sets } = Object(work);
  return Object.fromEntries([
    [`person:${person}`, record({ name, student })],
    [`position:${person}`, record({ part, practice, set, place })],
    ...entries(attempts).map(([key, attempt]) => [`attempt:${person}:${key}`, record(attempt)]),
    ...entries(sets).flatMap(([id, opened]) => {
      const { receipt, ...rest } = Object(opened);
      return [
        [`set:${person}:${id}`, record(rest)],
        ...(receipt ? [[`handed:${person}:${id}`, record({ receipt })]] : []),
      ];
    }),
  ]);
}

/**
 * Formats 1 and 2 had every student's exercises in one value. Format 1 also had the set builder's choices.
 * @param {any} progress
 * @param {Read} read
 * @returns {Records}
 */
const exercises = (progress, read) =>
  Object.assign(
    oneStudent(FIRST_PERSON, progress),
    ...entries(progress.others).map(([, work], k) => oneStudent(String(k + 1), work)),
    progress.format === 1 && progress.draft ? releasedChoices(progress.draft, read) : {},
  );

/**
 * @param {any} data
 * @returns {Records}
 */
function tables({ source, files, choices }) {
  return Object.fromEntries([
    ["source", record({ name: source })],
    ...entries(files).flatMap(([slot, file]) => [
      [`chosen:${slot}`, record({ digest: file?.digest })],
      [`table:${file?.digest}`, record(file)],
    ]),
    ...entries(choices).map(([name, own]) => [`choices:${files?.[name]?.digest ?? name}`, record(own)]),
  ]);
}

/**
 * A teacher's task was kept in place of the student's own scene.
 * @param {any} saved
 * @returns {Records | null}
 */
function task(saved) {
  const { note, hidden, locked } = Object(saved?.scene);
  if (!saved?.origin || "written" in saved || !(note || hidden?.length || locked?.length)) return null;
  return {
    [`scene:playground-${saved.origin}`]: saved,
    "linked:playground": record({ origin: saved.origin }),
  };
}

/** @type {(newest: number, upgrade: (value: any, read: Read) => Records) => (value: any, read: Read) => Records | string} */
const versioned = (newest, upgrade) => (value, read) =>
  value?.format >= 1 && value.format <= newest
    ? upgrade(value, read)
    : value?.format > newest
      ? "newer"
      : "damaged";

/**
 * For a value that became several records. "null" stood for none.
 * @type {(split: (value: any) => Record<string, object>) => (value: any, read: Read) => Records | string}
 */
const divided = (split) => (value, read) =>
  value === null
    ? {}
    : versioned(1, (whole) =>
        Object.fromEntries(entries(split(whole)).map(([name, fields]) => [name, record(fields)])),
      )(value, read);

/** @type {Record<string, (value: any, read: Read) => Records | string | null>} */
const UPGRADES = {
  progress: versioned(2, exercises),
  data: versioned(1, tables),
  "scene:playground": task,
  choices: releasedChoices,
  "homework:set": versioned(1, releasedPaper("set")),
  "homework:activity": versioned(1, releasedPaper("activity")),
  "homework:question": versioned(1, releasedQuestion),
  "homework:grades": versioned(1, releasedGrades),
  welcomed: () => ({ welcome: record({}) }),
  asking: (value) =>
    typeof value !== "boolean" ? null : Object.fromEntries(value ? [["asking", record({})]] : []),
  room: divided(roomRecords),
  member: divided(memberRecords),
  role: (role) => (typeof role === "string" ? { role: record({ role }) } : null),
};

/**
 * @param {string} name
 * @param {Read} read
 * @returns {Records | string | null} What takes its place, or why nothing can, or null if it is up to date.
 */
export const upgraded = (name, read) =>
  Object.hasOwn(UPGRADES, name) ? UPGRADES[name](read(name), read) : null;

/**
 * A progress file's records, or why there are none.
 * @param {any} file
 * @returns {Records | string}
 */
export function fileRecords(file) {
  if (file.format === 2) return Object(file.records);
  if (file.format !== 1) return file.format > 2 ? "newer" : "damaged";
  const own = UPGRADES.progress({ ...file.progress, others: {} }, () => null) ?? "damaged";
  return typeof own === "string" ? own : { ...Object(file.course), ...own };
}

/** @type {[RegExp, string][]} */
const FORMER_SCENES = [
  [/^(idea|hyperplane|margin|dual|multiclass)-(?!(recap|problem|fine|multiplier|lagrange)$)\w+$/, "scene:$1"],
  [/^kernel_trick-(\w+)$/, "scene:trick-$1"],
  [/^myths-(\w+)$/, "scene:myth-$1"],
];

/**
 * Where the first release kept a step's scene, or "". Some lessons had one, which goes to the first step opened.
 * @param {string} canvas
 */
export function formerScene(canvas) {
  const found = FORMER_SCENES.find(([pattern]) => pattern.test(canvas));
  return found ? canvas.replace(...found) : "";
}

/**
 * Whether a step once had no task, and so was done on opening. Its records since then are marked `asked`.
 * @param {string} step
 */
export const hadNoTask = (step) => /^example-(lines|halfway|scale|check|margin|new|dual)$/.test(step);

/** The first release that kept files had one under each of these names, with its digest as a `tag`. */
export const FORMER_FILES = ["upload", "paste", "second"];
