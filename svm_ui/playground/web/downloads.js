// The scene and its solution as files.

import { certified } from "../../canvas/web/panels/solution.js";
import { namesClasses } from "../../canvas/web/panels/units.js";
import { button, governed, row } from "../../canvas/web/ui/controls.js";
import { download, rasterised } from "../../canvas/web/ui/dom.js";

/** @param {Board} board */
export function downloadsPanel(board) {
  const { t, lang } = board.words;
  /** @type {(label: string, act: () => void, ready?: () => boolean) => HTMLElement} */
  const offer = (label, act, ready = () => true) => {
    const node = button(label, act, { icon: "download" });
    board.watch(() => node.toggleAttribute("disabled", !ready()));
    return node;
  };
  const solved = () => certified(board) !== null;
  /** @type {(name: string, solution: boolean) => () => Promise<void>} */
  const table = (name, solution) => async () => {
    const { text } = await board.ask("scene_table", { scene: board.scene, lang, solution });
    if (text) download(name, new Blob([text], { type: "text/csv" }));
  };
  /** @param {"png" | "svg"} format */
  const image = (format) => async () => {
    /** @type {[number, string][]} */
    const classes = namesClasses(board) ? [1, -1].map((label) => [label, board.className(label)]) : [];
    const svg = board.plot.svg(classes);
    if (format === "svg") download("svm-plot.svg", new Blob([svg], { type: "image/svg+xml" }));
    else (await rasterised(svg, 3)).toBlob((png) => png && download("svm-plot.png", png));
  };
  /** @type {(form: AskProgram["form"], name: string) => () => Promise<void>} */
  const program = (form, name) => async () => {
    const { text, error } = await board.ask("program", { scene: board.scene, lang, form });
    if (text) download(name, new Blob([text], { type: "application/octet-stream" }));
    else if (error === "not_in_r" || error === "one_class") board.notify(t(`state.${error}`));
  };
  return row(
    offer(t("download.points"), table("svm-points.csv", false)),
    governed(board, ["solution"], offer(t("download.table"), table("svm-alpha.csv", true), solved)),
    offer("PNG", image("png")),
    offer("SVG", image("svg")),
    offer(t("download.notebook"), program("notebook", "svm.ipynb"), solved),
    offer(t("download.script"), program("script", "svm_scene.py"), solved),
    offer("R", program("r", "svm_scene.R"), solved),
  );
}
