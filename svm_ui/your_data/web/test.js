// Step 5: the test set, beside other classifiers. Then new rows, and the code to take away.

import { row } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { newRows } from "./new.js";
import { described, downloader, gallery, named, say, shown, table, words } from "./parts.js";

// The letters that fit across the confusion matrix, beside its last column, on a phone and on a laptop.
const [NARROW, WIDE] = [24, 44];

/**
 * @param {DataPane} pane
 * @param {Tested} tested
 */
function scores(pane, { scores, unequal, confusion, majority, verdict, ties }) {
  const { t, percent } = pane.words;
  const rows = scores.map(({ model, accuracy, interval, balanced }, k) =>
    [
      t(`test.model.${model}`),
      percent(accuracy),
      interval.map(percent).join(" – "),
      ...(unequal ? [percent(balanced)] : []),
    ].map((text) => (k ? text : el("b", {}, text))),
  );
  const head = [
    t("test.classifier"),
    t("test.accuracy"),
    t("test.interval"),
    ...(unequal ? [t("test.balanced")] : []),
  ];
  const [right, all] = [
    confusion.reduce((sum, row, k) => sum + row[k], 0),
    confusion.flat().reduce((sum, n) => sum + n),
  ];
  const lines = [
    say(pane, "test.summary", { right, rows: all, majority: named(pane, majority) }),
    unequal ? t("test.judged_balanced") : "",
    t(`test.${verdict}`),
    ties ? t("test.ties", { count: ties }) : "",
  ];
  return [
    words(lines.join(" "), "svm-task svm-whole-task"),
    table(t("test.scores"), head, rows),
    words(t("test.luck"), "svm-quiet"),
  ];
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 * @param {Tested} tested
 */
function matrix(pane, process, { classes, confusion, pictures }) {
  const { t, percent } = pane.words;
  const sum = (/** @type {number[]} */ counts) => counts.reduce((total, n) => total + n);
  const share = (/** @type {number} */ n, /** @type {number} */ of) => (of ? percent(n / of) : "—");
  const rows = confusion.map((counts, i) => {
    const cells = counts.map((n, j) =>
      el(
        "td",
        {
          class: i === j ? "svm-hit" : "svm-miss",
          style: `--heat: ${n && 8 + 32 * Math.sqrt(n / sum(counts))}%`,
        },
        String(n),
      ),
    );
    return [named(pane, classes[i]), ...cells, share(counts[i], sum(counts))];
  });
  const precision = [
    t("test.precision"),
    ...classes.map((_, j) => share(confusion[j][j], sum(confusion.map((counts) => counts[j])))),
    "",
  ];
  const node = table(
    t("test.confusion"),
    [t("test.corner"), ...classes.map((name) => named(pane, name)), t("test.recall")],
    [...rows, precision],
  );
  node.classList.add("svm-confusion");
  // A name breaks only between its words, so where they cannot stand side by side, the heads are turned.
  const longest = classes.map((name) =>
    Math.max(
      ...named(pane, name)
        .split(" ")
        .map((word) => word.length),
    ),
  );
  const letters = sum(longest) + Math.max(...longest);
  if (Math.max(...longest) > 3)
    node.dataset.turned = letters > WIDE ? "always" : letters > NARROW ? "narrow" : "";
  return [
    node,
    words(t("test.axes"), "svm-quiet"),
    ...gallery(t("digits.mistakes"), pictures),
    row(downloader(pane, process, t("test.download"), t("new.file_name"), "test")),
  ];
}

/** @type {(pane: DataPane, process: Process) => DataStep & {turn: () => unknown}} */
export function testStep(pane, process) {
  const { t } = pane.words;
  const turn = () => {
    const { ask } = process.upTo("cell");
    return ask && process.step("data.test", { ...ask, lang: pane.setup.lang });
  };
  const tested = () => turn()?.result;
  const files = /** @type {const} */ ([
    ["notebook", "svm.ipynb"],
    ["script", "svm.py"],
    ["r", "svm.R"],
    ["short", "dual.py"],
  ]);
  const code = [
    el("h2", {}, t("export.title")),
    words(t("export.about"), "svm-quiet"),
    row(...files.map(([what, name]) => downloader(pane, process, t(`export.${what}`), name, what))),
  ];
  const more = el(
    "div",
    { class: "svm-columns" },
    newRows(pane, process, tested),
    el("div", { class: "svm-stack" }, ...code),
  );
  pane.watch(() => more.toggleAttribute("hidden", !tested()));
  return {
    turn,
    side: [shown(pane, tested, (tested) => scores(pane, tested)), described(pane, () => tested()?.warnings)],
    stage: [shown(pane, tested, (tested) => matrix(pane, process, tested))],
    below: [more],
  };
}
