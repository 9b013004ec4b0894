// A lesson as svm_ui/course/page.py sends it. What a step shows is in endpoints.d.ts.

interface StepSetup extends CanvasSetup {
  id: string;
  drawing: string;
  follows: boolean;
  formulaFirst: boolean;
  goals: string[];
  shows: boolean;
  /** True where the lesson's steps are the stages of one scene. */
  sharesScene: boolean;
  uses: ("before" | "selected" | "note" | "playground")[];
  tools: boolean;
  status: "obstacles" | "remarks" | "own";
  optional: boolean;
  response: string;
  axes: string[];
  classes: [number, string][];
  quizzes: Question[];
  /** A myth has its own among its quizzes, since its view depends on it. */
  prediction: Question | null;
  /** These are HTML, with formulas still to be typeset. A recap has no takeaway. */
  title: string;
  /** What a slide opens on. */
  ask: string;
  takeaway: string;
  explain: string;
  formula: string;
  shown: string;
  folds: [title: string, html: string][];
}

interface LessonSetup extends PageSetup {
  name: string;
  edition: string;
  steps: StepSetup[];
  stops: Stop[];
  glossary: Glossary;
}

/** As in svm_ui/course/outline.py. A page that is not a lesson is one stop, with no part. */
interface Stop {
  id: string;
  page: string;
  part: string;
  title: string;
  /** The name on its dot. */
  short?: string;
  minutes: number;
  goals: string[];
  optional: boolean;
  /** What a student sends in a room, or "". */
  response: string;
  /** True in the optional last part of the course. */
  further?: boolean;
  /** The code of a teacher's own activity, for the stop that opens it. */
  set?: string;
  /** The title of its derivation, or "". */
  why: string;
  /** True for the stop that is that derivation. */
  proof?: boolean;
}

/** What a route can stop at beside the course's own: `other_stops` in outline.py. */
type OtherStops = Record<string, { title: string; minutes: number }>;

/** Adds what goes around a step's plot and blocks. It may return more to tell Python. */
// biome-ignore lint/suspicious/noConfusingVoidType: most layouts have no return statement.
type Layout = (scope: Scope, work: Work) => void | (() => object);

/** How a step is opened. */
interface Setting {
  layout: Layout;
  /** Builds the step anew, so that "Start again" leaves nothing behind. */
  reopen(): void;
  adapt?(step: StepSetup): StepSetup;
  /** Where its scene and its goals are kept, if not in the usual store. */
  store?: Store;
}

type Glossary = Record<string, { term: string; html: string }>;

type ViewBlock = StepScreen["key"][number];
type ViewMark = StepScreen["marks"][number];

/** What a step's blocks are drawn with. */
interface Scope {
  board: Board;
  step: StepSetup;
  source: import("./view/source.js").Source;
  attempt: import("./attempt.js").StepAttempt;
  drawing: Drawing;
  press(option: string): void;
  /** Under the key readouts, for a layout's conclusion. */
  closing: HTMLElement;
  reopen: Setting["reopen"];
}

/** What follows the finger in one step. It neither judges nor lays out. */
interface Drawing extends Partial<Pick<Activity, "marks" | "handles" | "tap" | "machines">> {
  /** Goes where the view has its `Drawing()`. */
  node?: HTMLElement;
  /** For the tiles that name one of these as `live`, during a gesture. A number gets a ≈. */
  preview?(): Record<string, number | string | null>;
  /** In place of the usual picker of what a tap does. */
  tools?: HTMLElement;
}

/**
 * A drawing's module exports one, under the step's name or as its default. `source.screen?.data` is the view's
 * data, which is of `source.scene`.
 */
type MakeDrawing = (board: Board, source: Scope["source"]) => Drawing;

/** What a room needs of a step. */
interface StepView {
  /** Where its response is a line: the student's, with ‖w‖ = 1. */
  line?(): { w: Vec; b: number };
  /** Where it is a choice: its questions. */
  choices?: Choice[];
}

/** A question with options, in HTML. */
interface Choice {
  question: string;
  options: string[];
  right(channel: Pane["channel"]): Promise<number>;
  /** Takes a vote as the student's own answer. */
  pick(option: number): void;
  why?(option: number | null): string;
}

/** A step, an exercise or the playground, as a room sees it. */
interface Live {
  board: Board;
  view?: StepView;
  /** On a projector: which of its choices is up, or -1, and how far the presses have gone. */
  stage?(): { index: number; predicting?: boolean } & Record<
    "asking" | "answered" | "concluded" | "last",
    boolean
  >;
  /** The scene that everyone has before any edit. */
  start?: Scene;
  done?(): boolean;
  /** An exercise's code, and what a step would have declared about itself. */
  problem?(): string;
  about?(): {
    key: string;
    title: string;
    response: string;
    scene: Scene | null;
    choice?: Pick<Choice, "question" | "options" | "right">;
    answered: boolean;
  };
}

type Work = import("./work.js").Work;
