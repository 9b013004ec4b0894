// What the parts of the exercises page share. The replies of svm_ui/exercises are in endpoints.d.ts.

interface ExerciseOptions {
  link: { set?: string; problem?: string };
  version: number;
  /** The title of each kind, as plain text. */
  kinds: Record<string, string>;
  /** The kinds of the course's own lessons and of the optional ones, in the order to practise them. */
  groups: Record<"course" | "optional", string[]>;
  levels: number[];
  limits: Record<"seed" | "student" | "attempts", number>;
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
  /** Where a task's canvas was left. */
  moves?: Moves;
}

/** A set that the student has opened. `keys` name its attempts. */
type OpenedSet = import("../../canvas/web/store/kinds.js").Value<"set">;

/** What the parts of the exercises page share. */
interface Exercises {
  board: Board;
  options: ExerciseOptions;
  progress: import("./progress.js").Progress;
  /** The open set, once it is known. It has no problems until it knows whose they are. */
  set: SetView | null;
  /** Builds the page anew, so that nothing of the work that has gone stays on screen. */
  reopen(): void;
}
