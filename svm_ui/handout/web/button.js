// The button that makes the handout, and says how far it has got.

import { alike } from "../../canvas/web/store/records.js";
import { button } from "../../canvas/web/ui/controls.js";
import { download, el, setText } from "../../canvas/web/ui/dom.js";

/** @type {{of: unknown, share: number, made?: import("./making.js").Made} | null} One at a time, for any page. */
let job = null;
let redraw = () => {};

/** @type {(pane: Pane, lecture: Lecture | null) => Promise<void>} A second press hands the same file over again. */
async function press(pane, lecture) {
  if (job && !job.made) return;
  const now = job?.made && "file" in job.made ? job : { of: [pane.setup.lang, lecture], share: 0 };
  job = now;
  redraw();
  try {
    now.made ??= await (await import("./making.js")).make(pane, lecture, (share) => {
      now.share = share;
      redraw();
    });
    if ("file" in now.made) download(now.made.name, now.made.file);
  } catch (error) {
    console.warn(error);
    now.made = { error: "failed", line: 0, text: "" };
  }
  redraw();
}

/** @type {(pane: Pane, lecture: () => Lecture | null) => {node: HTMLElement, status: HTMLElement}} */
export function handoutButton(pane, lecture) {
  const { t, num, has } = pane.words;
  const label = t(lecture() ? "handout.route" : "handout.course");
  const node = button(label, () => press(pane, lecture()), { icon: "download" });
  node.dataset.testid = "svm-handout";
  const [bar, said] = [el("progress", { "aria-label": label }), el("p", { class: "svm-quiet" })];
  const status = el("div", { role: "status" }, bar, said);
  redraw = () => pane.redraw();
  pane.watch(() => {
    if (job?.made && !alike(job.of, [pane.setup.lang, lecture()])) job = null;
    status.hidden = !job;
    node.ariaBusy = job && !job.made ? "true" : null;
    if (!job) return;
    const { made, share } = job;
    [bar.hidden, bar.value] = [!!made, share];
    if (!made) setText(said, t("handout.making", { percent: Math.floor(100 * share) }));
    else if ("file" in made) setText(said, t("handout.ready", { size: num(made.file.size / 1e6, 2) }));
    else
      setText(
        said,
        t(`handout.${has(`handout.${made.error}`) ? made.error : "failed"}`, { text: made.text }),
      );
  });
  return { node, status };
}
