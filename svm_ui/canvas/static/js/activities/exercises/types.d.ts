// What svm_ui/exercises sends. Every text in it is HTML, unless it is said to be plain.

type PartView = { boxes: string[] } | { prompt: string; options: string[]; many: boolean };

interface Verdict {
  status: "right" | "wrong" | "blank" | "unread";
  box: number | null;
  message: string;
}

interface FormOptions {
  words: Record<string, string>;
  maxTyped: number;
}

interface ProblemView {
  code: string;
  statement: string;
  hint: string;
  solution: string;
  parts: PartView[];
  scene: Scene;
  figure: {
    points: Point[];
    new: Vec | null;
    line: { w: Vec; b: number } | null;
    band: boolean;
    given: boolean;
  } | null;
  tool: "move" | "erase" | "sliders" | null;
  validation: Point[];
}

interface ExerciseOptions {
  form: FormOptions;
  link: { set?: string; problem?: string; part?: string };
  version: number;
  /** The title of each kind, as plain text. */
  kinds: Record<string, string>;
  levels: number[];
  limits: Record<"seed" | "each" | "problems" | "student" | "roster" | "printed", number>;
}

/** What a student has done on one problem. */
interface Attempt {
  solved: boolean;
  /** Checks that had a wrong part, until it was solved. */
  misses: number;
  /** 0 for none, 1 for the hint and 2 for the solution, until it was solved. */
  help: number;
  answers: string[][];
  /** The last checked answers, as plain text. */
  said: string;
}

interface Draft {
  kinds: string[];
  levels: number[];
  each: number;
  seed: number;
  personal: boolean;
}

/** All that is stored in the browser. docs/exercises.md describes it. */
interface Saved {
  format: 1;
  part: string;
  name: string;
  practice: string;
  set: string;
  student: string;
  place: number;
  attempts: Record<string, Attempt>;
  draft: Draft;
}

/** What the parts of the exercises page share. */
interface Desk {
  board: Board;
  ask: Ask;
  options: ExerciseOptions;
  progress: import("./progress.js").Progress;
  /** The problems of the open set, once they are known. */
  set: { problems: string[]; personal: boolean } | null;
}

/** A reply on the line. Which fields it has depends on the question. */
interface LineReply {
  error?: string;
  scene?: Scene;
  verdicts?: Verdict[];
  problem?: ProblemView;
  problems?: string[];
  personal?: boolean;
  student?: string;
  code?: string;
  size?: number;
  url?: string;
  qr?: string | null;
  /** A printable sheet, or with an error the plain text at fault. */
  text?: string;
}

type Ask = (question: { kind: string } & Record<string, unknown>) => Promise<LineReply>;
