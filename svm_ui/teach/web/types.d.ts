/** As svm_ui/teach/__init__.py sends it. */
interface GuideSetup extends PageSetup {
  stops: Stop[];
  others: OtherStops;
  /** The title of each. */
  pages: Record<string, string>;
  routes: [name: string, stops: string[]][];
  most: Record<Exclude<keyof Wording, "scene"> | "stops" | "code" | "file", number>;
  /** The playground's scene until it is first changed. */
  start: Scene;
}

type GuidePane = import("../../canvas/web/pane.js").Pane<GuideSetup>;
type Plan = import("./plan.js").Plan;
