// Taking a lecture to another computer, as a link or as a file.

import { linkBox } from "../../canvas/web/panels/link.js";
import { button, field, row } from "../../canvas/web/ui/controls.js";
import { download, el, fileName, filePicker, setText } from "../../canvas/web/ui/dom.js";

/** @type {(pane: GuidePane, refusal: {error?: string, text?: string}) => string} */
export const refusalOf = ({ words, setup }, { error, text = "" }) =>
  words.t(words.has(`fault.${error}`) ? `fault.${error}` : "fault.file_damaged", {
    text,
    most: words.num(setup.most.code),
  });

/** @type {(pane: GuidePane, plan: Plan) => HTMLElement} */
export function keeping(pane, plan) {
  const [{ t, lang, num }, { most }] = [pane.words, pane.setup];
  const remark = el("p", { class: "svm-quiet" });
  const box = linkBox(pane, t("keep.link"), remark);
  const error = el("p", { class: "svm-error", role: "alert" });
  const title = el("input", { type: "text", maxlength: 80 });
  title.oninput = () => plan.rename(title.value);
  const save = button(
    t("keep.save"),
    () => {
      const { lecture } = plan;
      const text = JSON.stringify({ app: "svm-lab-lecture", format: 1, lecture }, null, 1);
      download(
        fileName(`${t("keep.file")} ${lecture.title}`, "json"),
        new Blob([text], { type: "application/json" }),
      );
    },
    { icon: "download" },
  );
  const load = button(t("keep.load"), () => {});
  const picker = filePicker(load, { accept: ".json" }, async ([file]) => {
    const reply = file.size > most.file ? null : await pane.ask("lecture.open", { file: await file.text() });
    setText(error, reply && reply.error === undefined ? "" : refusalOf(pane, reply ?? {}));
    if (reply && reply.error === undefined) plan.adopt(reply);
  });
  const remove = button(t("keep.delete"), () => plan.delete(), { icon: "clear" });
  const named = field(t("keep.title"), title);
  const content = el("div", { class: "svm-stack" }, named, row(save, load, picker, remove), error, box.node);
  const node = el("details", {}, el("summary", {}, t("keep.offer")), content);
  node.ontoggle = () => pane.redraw();
  pane.root.addEventListener("click", ({ target }) => target !== picker && setText(error, ""), {
    capture: true,
  });

  /** @type {Reply<"lecture.link"> | null | undefined} */
  let shown;
  pane.watch(() => {
    const base = node.open && box.address();
    if (!base) return;
    const { wordings, ...outline } = plan.lecture;
    named.hidden = remove.hidden = !plan.id;
    if (title.value !== outline.title) title.value = outline.title;
    const used = Object.entries(wordings).filter(([stop]) => outline.stops.includes(stop));
    const link = pane.replyTo("lecture.link", {
      base,
      lang,
      lecture: { ...outline, wordings: Object.fromEntries(used) },
    });
    if (link === shown) return;
    shown = link;
    if (!link) return box.expire();
    box.show(link);
    remark.className = link.error ? "svm-error" : "svm-quiet";
    setText(remark, link.error ? refusalOf(pane, link) : t("keep.link_note", { most: num(most.code) }));
  });
  return node;
}
