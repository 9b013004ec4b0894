// /your_data: a table, and then the five steps, one at a time. The address names the table and the step.

import { addressWith, followAddress, goTo, pageName, parameter } from "../../canvas/web/address.js";
import { Pane } from "../../canvas/web/pane.js";
import { followOtherTabs } from "../../canvas/web/store/index.js";
import { button, readout, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";
import { barOf } from "../../course/web/bar.js";
import { takeClicker } from "../../course/web/clicker.js";
import { loadProse } from "../../course/web/prose.js";
import { Walk } from "../../course/web/walk.js";
import { dualStep } from "./dual.js";
import { turnedDown } from "./inputs.js";
import { kept } from "./kept.js";
import { say, waitingFor } from "./parts.js";
import { prepareStep } from "./prepare.js";
import { Process } from "./process.js";
import { kernelStep, searchStep } from "./search.js";
import { SOURCES, sourceStep } from "./source.js";
import { testStep } from "./test.js";

/** @type {Record<string, [Parameters<Process["upTo"]>[0], (pane: DataPane, process: Process, reopen: () => void) => DataStep & {turn?: () => any}]>} */
const STEPS = {
  data: ["outline", sourceStep],
  prepare: ["split", prepareStep],
  kernel: ["split", kernelStep],
  search: ["search", searchStep],
  dual: ["cell", dualStep],
  test: ["cell", testStep],
};
const PARTS = Object.keys(STEPS);

/**
 * What the step is waiting for, or why it cannot go on.
 * @param {DataPane} pane
 * @param {Process} process
 * @param {string} part
 * @param {() => {result?: unknown, fault: Remark | null, ahead: number, share: number} | undefined} turn
 */
function standing(pane, process, part, turn) {
  const { t } = pane.words;
  const fault = () => {
    const { code, values } = turn()?.fault ?? {};
    return !code || (code === "no_table" && part === "data") ? "" : say(pane, `refusal.${code}`, values);
  };
  const waiting = () => {
    const now = turn();
    const resending = process.transfer && process.intake.arriving?.slot !== "second";
    return resending || (now && !now.result && !now.fault) ? waitingFor(pane, process, now) : "";
  };
  const [bar, text] = [
    el("progress", { max: 1, "aria-label": t("data.working") }),
    readout(pane, waiting, "svm-quiet"),
  ];
  const back = row(button(t("data.back"), () => goTo(addressWith({ part: "data" }))));
  pane.watch(() => {
    bar.value = turn()?.share ?? 0;
    bar.hidden = !bar.value;
    back.hidden =
      part === "data" ||
      !fault() ||
      (!process.upTo("outline").turn?.fault && !turn()?.fault?.code.endsWith("_again"));
  });
  return el(
    "div",
    { class: "svm-stack svm-standing", role: "status" },
    readout(pane, fault, "svm-message svm-warning"),
    back,
    text,
    bar,
  );
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 * @param {string} part
 * @param {() => void} reopen
 */
function layOut(pane, process, part, reopen) {
  const { t } = pane.words;
  const [[needs, build], place] = [STEPS[part], PARTS.indexOf(part)];
  process.showOn(pane);
  const { intake } = process;
  // A refused paste is still in its box, so its refusal still holds.
  if (intake.refused?.slot !== "paste") intake.refused = null;
  if (kept.source === "paste") intake.readDraft();
  const { stage, side, remedies = [], below = [], turn } = build(pane, process, reopen);
  /** @param {1 | -1} way */
  const go = (way) => {
    if (PARTS[place + way]) goTo(addressWith({ part: PARTS[place + way] }));
    return !!PARTS[place + way];
  };
  const next = () => go(1) || new Walk(pane.site.base, pane.setup.stops).go(1);
  const steps = PARTS.map((name, k) => ({
    part: name,
    mark: k ? String(k) : "⌂",
    short: t(`step.${name}.short`),
    name: () => t(`step.${name}.title`),
    done: () => false,
  }));
  // With no table the later steps are empty, so a clicker passes them by.
  takeClicker(pane, (way) => !!process.source && go(way));
  pane.withPlotly();
  const main = el(
    "div",
    { class: "svm-main" },
    el("h1", { class: "svm-title" }, t(`step.${part}.title`)),
    setHtml(el("div", { class: "svm-explain", "data-testid": "svm-explain" }), t(`step.${part}.explain`)),
    el(
      "div",
      { class: "svm-side" },
      ...side,
      ...(kept.source === "upload" ? [turnedDown(pane, process, "upload")] : []),
      standing(pane, process, part, () => process.upTo(needs).turn ?? turn?.()),
      ...remedies,
    ),
    el("div", { class: "svm-stage" }, el("div", { class: "svm-stack" }, ...stage)),
  );
  pane.root.classList.add("svm-lesson");
  pane.root.dataset.part = part;
  pane.root.append(
    barOf(pane, pane.setup.stops.find(({ id }) => id === "your_data")?.title ?? "", steps, part, next),
    main,
    el("div", { class: "svm-stack svm-after-step" }, ...below),
  );
}

/** @type {LoadPage<DataSetup>} */
export default async function load(site, setup) {
  await loadProse(site, {});
  return () => {
    const process = new Process(site, setup);
    kept.noticeForgetting();
    kept.pin();
    /** @type {DataPane | undefined} */
    let pane;
    let shown = "";
    const follow = () => {
      if (pageName() !== setup.page) return;
      const [data, asked] = [parameter("data"), parameter("part") ?? ""];
      // A link from another page has no `?data=`, and keeps the choice.
      if (data !== null) kept.source = SOURCES.includes(data) ? data : SOURCES[0];
      const part = PARTS.includes(asked) ? asked : PARTS[0];
      if (data !== kept.source)
        queueMicrotask(() => goTo(addressWith({ data: kept.source }), { replace: true }));
      if (shown === `${kept.source} ${part}`) return;
      shown = `${kept.source} ${part}`;
      const [focused, scrolled] = [
        pane?.root.querySelector(".svm-steps :focus"),
        pane && pane.root.getBoundingClientRect().top < 0,
      ];
      pane?.destroy();
      pane = new Pane(site, setup);
      layOut(pane, process, part, reopen);
      pane.redraw();
      if (scrolled) pane.root.scrollIntoView();
      const again = focused?.matches("[data-part]") ? "[aria-pressed=true]" : ".svm-next";
      if (focused)
        /** @type {HTMLElement} */ (pane.root.querySelector(`.svm-steps ${again}`)).focus({
          preventScroll: true,
        });
    };
    const reopen = () => {
      shown = "";
      follow();
    };
    const stop = followAddress(follow);
    const stopHearing = followOtherTabs(() => {
      if (!kept.noticeForgetting()) return;
      process.intake.cancel();
      reopen();
    });
    return {
      restyle: () => pane?.restyle(),
      destroy() {
        stop();
        stopHearing();
        process.close();
        pane?.destroy();
      },
    };
  };
}
