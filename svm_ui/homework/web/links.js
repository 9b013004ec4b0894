// The links that a set leaves the teacher by: the students', and the one that releases the solutions.

import { linkTo } from "../../canvas/web/address.js";
import { linkBox } from "../../canvas/web/panels/link.js";
import { reach } from "../../canvas/web/panels/reach.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { errorText } from "./fields.js";

// Nobody at home can reach these.
const CLASSROOM =
  /^([^.]+|.*\.(local|lan|internal)|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+)$/;

/**
 * @param {Pane} pane
 * @param {DraftSource} work
 * @param {HomeworkOptions} options
 */
export function setLinks(pane, work, options) {
  const { t, lang } = pane.words;
  const [remark, secrecy] = [el("p", { role: "status" }), el("p", { class: "svm-quiet" })];
  const others = reach(pane);
  const [students, solutions] = [
    linkBox(pane, t("set.link"), remark, others),
    linkBox(pane, t("set.release_link"), secrecy, others),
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
    base() && !misfit() && !work.draft.paper.exam
      ? pane.replyTo("homework.link", { draft: work.draft, lang, base: base() ?? "" })
      : null;
  const release = el("details", {}, el("summary", {}, t("set.release")), solutions.node);
  release.ontoggle = () => pane.redraw();
  const warning = el("p", { class: "svm-message svm-warning" });
  const way = linkTo(pane.site.base, "hosting", t("set.hosting"));
  const classroom = el("p", { class: "svm-message svm-warning" }, t("set.classroom"), " ", way);
  const total = el("p", { class: "svm-quiet", role: "status" });
  const networks = el("div", {}, others.choice);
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
    const size = t("set.size", { size: work.draft.paper.items.length, points: pane.words.num(points) });
    setText(remark, link ? size : "");
    setText(total, work.draft.paper.exam && !misfit() ? size : "");
    students.node.hidden = withheld() || !!error || !!work.draft.paper.exam;
    release.hidden = students.node.hidden || !work.draft.paper.graded;
    classroom.hidden = students.node.hidden || !base() || !CLASSROOM.test(new URL(base() ?? "").hostname);
    const byHand = work.draft.paper.items.some((item) => item.type === "own" && item.how === "open");
    setText(secrecy, `${t("set.release_note")} ${byHand ? t("set.release_open") : ""}`);
    networks.hidden = students.node.hidden;
    const fault = errorText(pane, options, { error });
    setText(
      warning,
      fault ||
        (withheld()
          ? t(
              work.isSameSet
                ? "set.save_again"
                : work.filed?.paper.graded
                  ? "set.save_new"
                  : "set.save_first",
            )
          : ""),
    );
    warning.hidden = !warning.textContent;
  });
  const ready = () => (work.draft.paper.exam ? !!base() && !misfit() : !!links()?.link && !withheld());
  return {
    link: el("div", { class: "svm-stack" }, warning, total, students.node, networks, classroom),
    release,
    base,
    ready,
    code: () => links()?.code ?? "",
  };
}
