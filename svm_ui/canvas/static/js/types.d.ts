// The shapes that the canvas's modules share. Scene and Answer mirror scene.py and answer.py.

type Vec = [number, number];
/** x₁, x₂ and the label. */
type Point = [number, number, number];
/** The centre and half the side of the square on screen. */
type View = [number, number, number];

interface Scene {
  points: Point[];
  kernel: "linear" | "polynomial" | "rbf" | "sigmoid";
  /** null is the hard margin. */
  C: number | null;
  gamma: number;
  degree: number;
  r: number;
  kappa: number;
  theta: number;
  layers: string[];
  view: View;
  probe: Vec;
  note: string;
  hidden: string[];
  locked: string[];
  values: Record<string, number>;
}

type Changes = Partial<Scene>;

/** Fractions and radicals as text, each null where it is too long to read. */
interface Exact {
  margin: string | null;
  wNorm: string | null;
  b: string | null;
  w: (string | null)[] | null;
  alpha: (string | null)[];
  yf: (string | null)[];
  slack: (string | null)[];
}

interface Solved {
  status: "solved";
  alpha: number[];
  b: number;
  bRange: Vec;
  w: Vec | null;
  /** null when the Gram matrix is indefinite. */
  wNorm: number | null;
  yf: number[];
  roles: string[];
  errors: number;
  residual: number;
  gap: number | null;
  route: string;
  alphaUnique: boolean;
  leastEigenvalue: number | null;
  /** The least C from which nothing changes, where the scene's C has reached it. */
  plateau: { value: number; exact: string | null } | null;
  exact: Exact | null;
}

type Answer =
  | Solved
  | { status: "not_separable"; weights: number[]; point: Vec | null }
  | { status: "empty" | "one_class" | "many_classes" | "unbounded" | "precision" };

/** A classifier that can be drawn, whether certified or previewed. */
interface Model {
  scene: Scene;
  alpha: ArrayLike<number>;
  b: number;
  w: Vec | null;
  wNorm: number | null;
  yf: ArrayLike<number>;
  errors: number;
  /** False while the preview has not converged. */
  converged: boolean;
  f(at: Vec): number;
}

interface Solution {
  /** Python's status, or the preview's: "solved", "computing", "diverged" or "stuck". */
  status: string;
  model: Model | null;
  /** Python's answer for this very scene. null means that the model is a preview. */
  answer: Answer | null;
}

/** Values of a function on a lattice: z[j * xs.length + i] belongs to (xs[i], ys[j]). */
interface Grid {
  xs: number[];
  ys: number[];
  z: Float64Array;
}

/** A name in the theme ("ink", "muted", "accent", "good", "bad", "paper"), a class label, or a CSS colour. */
type Colour = string | number;

interface Stroke {
  colour?: Colour;
  width?: number;
  dash?: boolean;
  opacity?: number;
}

/** One thing on the plot. Positions are data coordinates; sizes are pixels at the normal font size. */
type Mark =
  /** Filled by the even-odd rule, under everything else. */
  | { type: "area"; loops: Vec[][]; colour: Colour; opacity: number }
  /** A Plotly trace: boundaries and margins. */
  | ({ type: "curve"; paths: Vec[][] } & Stroke)
  | ({ type: "line"; points: Vec[] } & Stroke)
  | ({ type: "arrow"; from: Vec; to: Vec } & Stroke)
  | ({ type: "ring"; at: Vec; radius: number } & Stroke)
  | { type: "point"; at: Vec; label: number; size?: number; opacity?: number }
  /** Something to drag that is not a data point. */
  | { type: "handle"; at: Vec; colour?: Colour }
  /** Put beside `at` where there is room, on the side `toward` if it can be. An optional one is left out where there is none. */
  | {
      type: "text";
      at: Vec;
      text: string;
      colour?: Colour;
      gap?: number;
      optional?: boolean;
      bold?: boolean;
      toward?: Vec;
    };

/** Something to drag, by pointer or keyboard. */
interface Handle {
  name: string;
  at: Vec;
  move(to: Vec): Changes;
}

/** What a page does with the canvas. Each module in activities/ exports a function from a Board to this. */
interface Activity {
  marks(): Mark[];
  handles?(): Handle[];
  /** A tap on empty space, or Enter there. Return true to keep it from adding a point. */
  tap?(at: Vec): boolean;
  /** True where the data points cannot be moved. */
  fixed?: boolean;
}

interface Setup {
  activity: string;
  key: string;
  lang: string;
  labels: Record<string, string>;
  limits: { points: number; coordinate: number; note: number; typed: number };
  options: unknown;
  solves: boolean;
  start: Scene;
  origin: string;
}

interface Told {
  error?: string;
  line?: number;
  text?: string;
  scene?: Scene;
  points?: Point[];
  url?: string;
  qr?: string | null;
}

interface Reply {
  id: string;
  refused?: boolean;
  answer?: Answer | null;
  extra?: unknown;
  told?: Told | null;
}

/** The part of Streamlit's component interface in use here. */
interface Host {
  data: { files: string; json: string };
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
}

/** The part of plotly.js in use here. */
interface Plotly {
  react(node: HTMLElement, data: object[], layout: object, config?: object): Promise<unknown>;
  purge(node: HTMLElement): void;
  toImage(figure: { data: object[]; layout: object }, options: object): Promise<string>;
}

type Board = import("./board.js").Board;
type Frame = import("./plot/frame.js").Frame;
type Theme = import("./ui/theme.js").Theme;
