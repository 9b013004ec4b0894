// After the class: the hardest steps, the commonest mistakes, and a row for each student, as Python gives them.

import { goTo, pageAddress } from "../../canvas/web/address.js";
import { memo } from "../../canvas/web/memo.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { download, el } from "../../canvas/web/ui/dom.js";
import { countBars } from "./bars.js";
import { SIMULATED } from "./rehearsal.js";
import { forPython } from "./responses.js";
import { eraseRoom } from "./saved.js";

/**
 * @param {Pane} pane
 * @param {string} name
 * @param {Share[]} shares
 */
function section({ words: { t, percent } }, name, shares) {
  const bars = shares.map(({ label, count, of }) =>
    countBars(label, [{ count, of, tone: "bad", name: percent(count / of) }]),
  );
  return el(
    "div",
    { class: "svm-stack" },
    el("h2", {}, t(name)),
    ...(bars.length ? bars : [t("summary.nothing")]),
  );
}

/**
 * A goal from a phone that was offline may still arrive, so it asks again whenever the responses change.
 * @param {Pane} pane
 * @param {{room: SavedRoom, rounds: SavedRound[], version?: number, close?(): void}} source A host, or a saved room.
 */
export function summary(pane, source) {
  const { t, lang } = pane.words;
  const { room, rounds } = source;
  /** @type {Reply<"room.summary"> | undefined} */
  let reply;
  let asking = false;
  const simulated = room.rehearsal ? SIMULATED : [];
  const ask = memo((_version) => ({ roster: room.roster, simulated, rounds: rounds.map(forPython), lang }));
  pane.watch(() => {
    const latest = room.showing.ended ? pane.replyTo("room.summary", ask(source.version)) : null;
    [reply, asking] = [latest ?? reply, !latest];
  });
  const file = () => new Blob([reply?.csv ?? ""], { type: "text/csv" });
  const save = button(t("summary.download"), () => download(t("csv.file", { code: room.code }), file()), {
    icon: "download",
    primary: true,
  });
  pane.watch(() => save.toggleAttribute("disabled", asking || !reply?.csv));
  const erase = button(t("summary.erase"), () => {
    if (!confirm(t("summary.sure"))) return;
    source.close?.();
    eraseRoom(room);
    goTo(pageAddress(pane.site.base, "teach"));
  });
  const lead = () => {
    if (!reply) return el("p", { class: "svm-lead" }, t("summary.waiting"));
    if (reply.error !== undefined) return el("p", { class: "svm-message svm-warning" }, t("summary.failed"));
    const values = { students: reply.students, count: reply.questions };
    return el("p", { class: "svm-lead" }, t("summary.title", values));
  };
  const columns = () =>
    reply && reply.error === undefined
      ? [section(pane, "summary.hardest", reply.hardest), section(pane, "summary.mistakes", reply.mistakes)]
      : [];
  const state = () => reply && { ...reply, csv: "" };
  return [
    rebuilt(pane, state, () => [lead()]),
    ...(room.rehearsal ? [el("p", { class: "svm-message" }, t("rehearsal.long"))] : []),
    row(save, erase),
    rebuilt(pane, state, columns, el("div", { class: "svm-columns" })),
  ];
}
