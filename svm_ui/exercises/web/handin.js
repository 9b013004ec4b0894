// Handing a graded set in: what is still missing, and then the receipt.

import { copyAtOnce, copyFrom } from "../../canvas/web/panels/link.js";
import { alike } from "../../canvas/web/store/records.js";
import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { download, el, escaped, fileName, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { nameField } from "./summary.js";

/**
 * @param {Exercises} exercises
 * @param {string} text
 */
function receiptView(exercises, text) {
  const { board, progress } = exercises;
  const { t } = board.words;
  const box = el(
    "textarea",
    { rows: 4, readonly: true, class: "svm-receipt", "data-testid": "svm-receipt" },
    text,
  );
  const copied = el("span", { class: "svm-quiet", role: "status" });
  const copy = async () => setText(copied, t((await copyFrom(box)) ? "hand.copied" : "hand.copy_by_hand"));
  const save = () => {
    const { student, name } = progress;
    download(fileName(`svm ${student} ${name}`, "txt"), new Blob([`${text}\r\n`], { type: "text/plain" }));
  };
  const change = button(t("hand.change"), () => {
    if (!confirm(t("hand.sure"))) return;
    progress.handIn(exercises.set?.id ?? "", "");
    board.redraw();
  });
  change.classList.add("svm-link");
  const href = exercises.set?.handIn;
  const form = el(
    "a",
    { href, target: "_blank", rel: "noopener noreferrer", class: "svm-button svm-primary" },
    t("hand.go"),
  );
  let refused = false;
  // A form is no use without the receipt, so it opens only once that is copied, or the student has been told.
  form.onclick = async (event) => {
    if (copyAtOnce(box)) return setText(copied, t("hand.paste_there"));
    if (refused) return;
    event.preventDefault();
    refused = true;
    setText(copied, t((await copyFrom(box)) ? "hand.press_again" : "hand.copy_then_press"));
  };
  const host = escaped(href?.split("/")[2] ?? "");
  return [
    setHtml(el("p", { class: "svm-task" }), t(href ? "hand.last_step_at" : "hand.last_step", { host })),
    field(t("hand.receipt"), box),
    row(
      ...(href ? [form] : []),
      button(t("link.copy"), copy, { icon: "copy", primary: !href }),
      button(t("hand.download"), save, { icon: "download" }),
      copied,
    ),
    row(change),
  ];
}

/**
 * @param {Exercises} exercises
 * @param {(place: number) => unknown} go
 */
export function handIn(exercises, go) {
  const { board, progress } = exercises;
  const { t, lang } = board.words;
  const receipt = () => progress.receipt(exercises.set?.id ?? "");
  const question = () => {
    const [code, { student, name }] = [progress.position.set, progress];
    const attempts = (exercises.set?.problems ?? []).map(({ key }) => progress.attempt(key));
    return { code, student, name, lang, work: attempts.map(({ moves, answers }) => moves ?? answers) };
  };
  /** @type {{asked: string, gaps: Gap[] | null}} */
  let review = { asked: "", gaps: null };
  const [name, error] = [
    nameField(exercises, t("hand.name")),
    el("p", { class: "svm-error", role: "alert" }),
  ];
  const send = button("", () => {}, { primary: true });
  send.type = "submit";
  const gaps = () => {
    const lines = (review.gaps ?? []).map(({ place, message }) => {
      const link = button(t("hand.problem", { n: place + 1 }), () => go(place));
      link.classList.add("svm-link");
      return el("li", {}, link, " ", setHtml(el("span"), message || t("hand.blank")));
    });
    if (lines.length)
      return [
        el("div", { class: "svm-message svm-warning svm-prose" }, t("hand.gaps"), el("ul", {}, ...lines)),
      ];
    return review.gaps ? [el("p", { class: "svm-good" }, `✓ ${t("hand.whole")}`)] : [];
  };
  const form = el(
    "form",
    { class: "svm-stack" },
    rebuilt(board, () => review.gaps, gaps),
    name,
    error,
    row(send),
    el("p", { class: "svm-quiet" }, t("hand.how")),
  );
  form.oninput = () => setText(error, "");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!progress.name.trim()) return setText(error, t("summary.no_name"));
    const [asked, id] = [question(), exercises.set?.id ?? ""];
    send.ariaBusy = "true";
    const { text } = await board.ask("homework.receipt", asked);
    send.ariaBusy = null;
    // On a slow link an answer may have changed meanwhile, and the receipt would not be of what is on screen.
    if (text && alike(asked, question())) progress.handIn(id, text);
    else setText(error, t("hand.failed"));
    board.redraw();
  };
  const done = rebuilt(
    board,
    () => [receipt(), exercises.set?.handIn],
    () => (receipt() ? receiptView(exercises, receipt()) : []),
  );
  const node = el("div", { class: "svm-stack svm-handin" }, form, done);
  board.watch(async () => {
    form.hidden = !!receipt();
    setText(send, t(review.gaps?.length ? "hand.anyway" : "hand.send"));
    send.disabled = !review.gaps;
    const ask = { ...question(), name: "" };
    if (node.hidden || !exercises.set?.sealed || review.asked === JSON.stringify(ask)) return;
    const now = { asked: JSON.stringify(ask), gaps: /** @type {Gap[] | null} */ (null) };
    review = now;
    now.gaps = (await board.ask("homework.receipt", ask)).gaps ?? [];
    board.redraw();
  });
  return node;
}
