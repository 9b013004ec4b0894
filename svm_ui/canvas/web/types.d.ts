// The shapes that the canvas's modules share. Those that cross to Python are in endpoints.d.ts.

type Vec = [number, number];
/** x₁, x₂ and the label. */
type Point = [number, number, number];
/** The centre and half the side of the square on screen. */
type View = [number, number, number];
/** A view, and the plot's height over its width where it shows only a strip of that square. */
type Extent = [number, number, number, number?];

type Control = Scene["hidden"][number];
type Layer = Scene["layers"][number];
type PartView = BoxesView | ChoiceView | EssayView;
type Changes = Partial<Scene>;

type Answer = NonNullable<Endpoints["scene"]["reply"]["answer"]>;

/** The endpoints that a canvas can ask after each gesture. */
type SceneEndpoint = {
  [Name in keyof Endpoints]: Endpoints[Name]["reply"] extends { extra: unknown } ? Name : never;
}[keyof Endpoints];

/** An endpoint's reply, or else its refusal. */
type Reply<Name extends keyof Endpoints> =
  | (Endpoints[Name]["reply"] & { error?: undefined; line?: undefined })
  | (Partial<Endpoints[Name]["reply"]> & Refusal);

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
  /** Python's values of f, for a kernel that has no twin here. */
  grid?: Grid;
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
  /** The sign of a smaller value means nothing. */
  zero?: number;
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
  /** The corners of a square, since a ring or a colour would mean something. `radius` is half its side. */
  | { type: "selection"; at: Vec; radius: number }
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

/** What a page does with the canvas. A lesson's step is one. */
interface Activity {
  marks(): Mark[];
  /** What Python is told beside the scene. It is asked again whenever this changes. */
  context?(): object;
  handles?(): Handle[];
  /** A tap on empty space, or Enter there. Return true to keep it from adding a point. */
  tap?(at: Vec): boolean;
  /** Its further SVMs as they are on screen, by the names that its endpoint gives them. */
  machines?(): Record<string, Model>;
  /** True where the data points cannot be moved. */
  fixed?: boolean;
  /** The names of the two predictors. */
  axes?: string[];
}

/** What svm_ui/canvas sends for a page. */
interface PageSetup {
  page: string;
  lang: string;
  locale: Record<"tag" | "decimal" | "thousands" | "separator", string>;
  labels: Record<string, string>;
  /** The parameters of each. */
  kernels: Record<string, import("./math/kernels.js").Parameter[]>;
  limits: Record<"points" | "coordinate" | "note" | "typed" | "answer", number>;
  /** The scene that the address named when the page was opened. */
  link: { scene: Scene; origin: string } | null;
}

/** One of a page's canvases. */
interface CanvasSetup {
  /** Names its stored scene. */
  key: string;
  /** Where that is kept, if not in the usual store. */
  store?: Store;
  part: string;
  start: Scene;
  options: unknown;
  solves: boolean;
  /** null where there is nothing to solve. */
  endpoint: SceneEndpoint | null;
  /** The endpoint's reply, for a picture whose scene will not change. */
  reply?: Reply<SceneEndpoint> | null;
}

type Setup = PageSetup & CanvasSetup;

/** Where a page goes, and where its files and routes are. */
interface Site {
  parent: HTMLElement;
  base: string;
  plotly: URL;
  katex: URL;
}

interface Page {
  restyle(): void;
  destroy(): void;
}

/** The default export of a `web/page.js`. It fetches what it needs, and returns what opens the page. */
type LoadPage<S> = (site: Site, setup: S) => Promise<() => Page>;

// tsconfig.json stops at ES2022, for Chrome 109. That has had these since 97, and Safari since 15.4.
interface Float64Array {
  findLastIndex(test: (value: number) => boolean): number;
}
interface Array<T> {
  findLast(test: (value: T) => unknown): T | undefined;
  findLastIndex(test: (value: T) => boolean): number;
}

/** The part of Streamlit's component interface in use here. */
interface Host {
  data: Record<"setup" | "version" | "link" | "origin", string> & {
    modules: string[];
    files: Record<"plotly" | "style" | "katex", string>;
    waiting?: Record<"loading" | "cannot_load", string>;
  };
  parentElement: HTMLElement;
}

/** The part of plotly.js in use here. */
interface Plotly {
  react(node: HTMLElement, data: object[], layout: object, config?: object): Promise<unknown>;
  purge(node: HTMLElement): void;
  toImage(figure: HTMLElement | { data: object[]; layout: object }, options: object): Promise<string>;
}

type Pane = import("./pane.js").Pane<PageSetup>;
type Board = import("./board.js").Board;
type Frame = import("./plot/frame.js").Frame;
type Theme = import("./ui/theme.js").Theme;
type Store = import("./store/records.js").Store;
