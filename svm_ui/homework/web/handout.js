// The ways that a set leaves the teacher: a link, a sheet with its key, the solutions' link, and a Moodle bank.

import { linkBox } from "../../canvas/web/panels/link.js";
import { alike } from "../../canvas/web/store/records.js";
import { button, field, readout, row, toggle } from "../../canvas/web/ui/controls.js";
import { download, el, fileName, setText } from "../../canvas/web/ui/dom.js";
import { errorLine, errorText, menu } from "./fields.js";

const VARIANTS = [10, 20, 50];
// Nobody at home can reach these.
const CLASSROOM =
  /^([^.]+|.*\.(local|lan|internal)|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+)$/;

/**
 * @param {Pane} pane
 * @param {DraftSource} work
 * @param {HomeworkOptions} options
 */
export function handout(pane, work, options) {
  const { t, lang } = pane.words;
  const [remark, secrecy] = [
    el("p", { role: "status" }),
    el("p", { class: "svm-quiet" }, t("set.release_note")),
  ];
  const [students, solutions] = [
    linkBox(pane, t("set.link"), remark),
    linkBox(pane, t("set.release_link"), secrecy),
  ];
  solutions.node.querySelector("input")?.setAttribute("data-testid", "svm-release");
  const base = () => students.address() && new URL("exercises", students.address() ?? "").href;
  const withheld = () => work.draft.paper.graded && !work.isFiled;
  // Two tabs, or bringing a problem back, can take a set past its limit.
  const misfit = () => {
    const { length } = work.draft.paper.items;
    return length > options.most.problems ? "too_many" : length ? "" : "empty";
  };
  const links = () =>
    base() && !misfit()
      ? pane.replyTo("homework.link", { draft: work.draft, lang, base: base() ?? "" })
      : null;
  const release = el("details", {}, el("summary", {}, t("set.release")), solutions.node);
  release.ontoggle = () => pane.redraw();
  const warning = el("p", { class: "svm-message svm-warning" });
  let shown = "";
  pane.watch(() => {
    /** @type {Partial<SetLinks & Refusal>} */
    const { link, release: key, error } = misfit() ? { error: misfit() } : (links() ?? {});
    const now = withheld() ? "" : `${link?.url ?? ""} ${release.open}`;
    if (now !== shown) {
      for (const box of [students, solutions]) box.expire();
      if (link && !withheld()) students.show(link);
      if (key && !withheld() && release.open) solutions.show(key);
    }
    shown = now;
    const points = work.draft.paper.items.reduce((sum, item) => sum + item.points, 0);
    setText(
      remark,
      link ? t("set.size", { size: work.draft.paper.items.length, points: pane.words.num(points) }) : "",
    );
    students.node.hidden = withheld() || !!error;
    release.hidden = students.node.hidden || !work.draft.paper.graded;
    const local = base() && CLASSROOM.test(new URL(base() ?? "").hostname) && t("set.classroom");
    const fault = errorText(pane, options, { error });
    setText(
      warning,
      fault || (withheld() ? t(work.filed ? "set.save_again" : "set.save_first") : local || ""),
    );
    warning.hidden = !warning.textContent;
  });
  const ready = () => !!links()?.link && !withheld();
  return {
    link: el("div", { class: "svm-stack" }, warning, students.node),
    release,
    base,
    ready,
    code: () => links()?.code ?? "",
  };
}

/**
 * @param {Pane} pane
 * @param {string} label
 * @param {() => Promise<unknown>} act
 * @param {() => boolean} ready
 */
function slowButton(pane, label, act, ready) {
  const run = async () => {
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    await act();
    node.ariaBusy = null;
  };
  const node = button(label, run, { icon: "download" });
  pane.watch(() => node.toggleAttribute("disabled", !ready()));
  return node;
}

/**
 * @param {HomeworkPane} pane
 * @param {DraftSource} work
 * @param {ReturnType<typeof handout>} out
 * @param {ReturnType<typeof import("./roll.js").rollPanel>} panel
 */
export function sheetControls(pane, work, { base, ready }, panel) {
  const { t, lang } = pane.words;
  const error = errorLine(pane, pane.setup);
  let key = true;
  const save = async () => {
    const { personal, graded } = work.draft.paper;
    const roll = personal || graded ? panel.roll() : { text: "", columns: null };
    if (roll.text && panel.tooLong()) return error.show({ error: "roll_long" });
    const reply = await pane.ask("homework.sheet", {
      draft: work.draft,
      lang,
      base: base() ?? "",
      roll,
      key,
    });
    error.show(reply);
    const name = fileName(`${t("set.file")} ${work.draft.paper.title || work.draft.paper.seed}`, "html");
    if (!reply.error) download(name, new Blob([reply.text ?? ""], { type: "text/html" }));
  };
  const withKey = toggle(
    pane,
    t("set.key"),
    () => key,
    (on) => {
      key = on;
    },
  );
  return [row(slowButton(pane, t("set.sheet"), save, ready), withKey), error.node];
}

/**
 * @param {HomeworkPane} pane
 * @param {Workspace} work
 */
export function moodleControls(pane, work) {
  const { t, lang } = pane.words;
  const error = errorLine(pane, pane.setup);
  let [variants, made] = [VARIANTS[0], { paper: work.draft.paper, html: "" }];
  const save = async () => {
    const { draft } = work;
    const reply = await pane.ask("homework.moodle", { draft, lang, variants });
    error.show(reply);
    const { text = "", count, leftOut = [] } = reply;
    if (count === undefined) return;
    const left = leftOut.length
      ? ` ${t("moodle.left_out", { list: leftOut.map((k) => k + 1).join(", ") })}`
      : "";
    made = { paper: draft.paper, html: t(count ? "moodle.done" : "moodle.none", { count }) + left };
    if (count)
      download(
        fileName(`svm moodle ${draft.paper.title || draft.paper.seed}`, "xml"),
        new Blob([text], { type: "application/xml" }),
      );
    pane.redraw();
  };
  const bank = slowButton(pane, t("moodle.save"), save, () => work.draft.paper.items.length > 0);
  bank.dataset.testid = "svm-moodle";
  const count = menu(
    t("moodle.variants"),
    VARIANTS.map((n) => [n, String(n)]),
    variants,
    (n) => {
      variants = Number(n);
    },
  );
  const status = readout(pane, () => (alike(made.paper, work.draft.paper) ? made.html : ""), "svm-message");
  status.setAttribute("role", "status");
  return [
    el("div", { class: "svm-row svm-baseline" }, bank, field(t("moodle.variants"), count)),
    status,
    error.node,
  ];
}
