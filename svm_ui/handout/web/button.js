// The button that makes the handout, and says how far it has got.

import { homeAddress } from "../../canvas/web/panels/reach.js";
import { alike } from "../../canvas/web/store/records.js";
import { button } from "../../canvas/web/ui/controls.js";
import { download, el, fileName, setText } from "../../canvas/web/ui/dom.js";
import { forPaper, loadProse } from "../../course/web/prose.js";

/**
 * @param {Pane} pane
 * @param {Lecture | null} lecture
 * @param {(share: number) => void} reached
 * @returns {Promise<{name: string, file: Blob} | Refusal>}
 */
async function make(pane, lecture, reached) {
  const { site, setup } = pane;
  const [base, { illustrated }] = await Promise.all([
    homeAddress(site, ""),
    import("./figures.js"),
    loadProse(site),
  ]);
  const plan = await pane.ask("handout.plan", { lecture, base, lang: setup.lang });
  if (plan.error !== undefined) return plan;
  const sizes = plan.chapters.map((one) => (one.type === "wanted" ? one.parts.length : 0.1));
  const whole = sizes.reduce((sum, size) => sum + size);
  /** @param {number} k */
  const chapter = (k, one = plan.chapters[k]) =>
    one?.type === "wanted" ? pane.ask("handout.chapter", one) : one;
  const pieces = [];
  for (let [k, done, coming] = [0, 0, chapter(0)]; k < sizes.length; done += sizes[k++]) {
    const written = await coming;
    if ("error" in written && written.error !== undefined) return written;
    coming = chapter(k + 1);
    pieces.push(
      forPaper(await illustrated(pane, written, (share) => reached((done + share * sizes[k]) / whole))),
    );
  }
  return { name: fileName(plan.name, "html"), file: new Blob(pieces, { type: "text/html" }) };
}

/** @type {(pane: Pane, lecture: () => Lecture | null) => {node: HTMLElement, status: HTMLElement}} */
export function handoutButton(pane, lecture) {
  const { t, num, has } = pane.words;
  /** @type {{of: Lecture | null, share: number, made?: Awaited<ReturnType<typeof make>>} | null} */
  let job = null;
  const press = async () => {
    if (job && !job.made) return;
    const now = job?.made && "file" in job.made ? job : { of: lecture(), share: 0, made: undefined };
    job = now;
    pane.redraw();
    now.made ??= await make(pane, now.of, (share) => {
      now.share = share;
      pane.redraw();
    }).catch((error) => {
      console.warn(error);
      return { error: "failed", line: 0, text: "" };
    });
    if ("file" in now.made && pane.root.isConnected) download(now.made.name, now.made.file);
    pane.redraw();
  };
  const node = button(t(lecture() ? "handout.route" : "handout.course"), press, { icon: "download" });
  node.dataset.testid = "svm-handout";
  const [bar, said] = [
    el("progress", { "aria-label": node.textContent ?? "" }),
    el("p", { class: "svm-quiet" }),
  ];
  const status = el("div", { role: "status" }, bar, said);
  pane.watch(() => {
    if (job?.made && !alike(job.of, lecture())) job = null;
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
