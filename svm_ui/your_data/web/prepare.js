// Step 1: the class, the predictors, the test set and the scale.

import { bars } from "../../canvas/web/ui/bars.js";
import { button, row, toggle } from "../../canvas/web/ui/controls.js";
import { el, escaped, setHtml } from "../../canvas/web/ui/dom.js";
import { kept } from "./kept.js";
import { count, fold, named, picture, rechoose, say, select, shown, tick, warning, words } from "./parts.js";
import { classQuestion, labelOf, labelSelect } from "./source.js";

const SHARES = [0.1, 0.2, 0.25, 0.3, 0.4, 0.5];
// Past this share of repeated or of dropped rows, they are worth a word.
const MANY = 0.1;
const FOLDS = 5;
const LISTED = 8;

/** @type {(pane: DataPane, names: string[]) => string} */
const listing = (pane, names) =>
  names
    .slice(0, LISTED)
    .map((name) => named(pane, name))
    .join(", ") + (names.length > LISTED ? ", …" : "");

/**
 * @param {DataPane} pane
 * @param {Outline} outline
 */
function choices(pane, outline) {
  const { t, percent } = pane.words;
  const [{ split }, label] = [kept.choices, labelOf(outline)];
  const others = outline.columns.filter((name) => name !== label);
  const own = others.filter((name) => split.predictors?.includes(name));
  // As in training.py: names that were ticked under another header say nothing about this one.
  const chosen =
    own.length || split.predictors?.length === 0
      ? own
      : others.filter((name) => outline.usual.includes(name));
  const classes = outline.classes.find(([name]) => name === label)?.[1] ?? [];
  /** @type {(name: string, all: string[], ticked: string[], set: (names: string[]) => Partial<Split>) => HTMLElement} */
  const list = (name, all, ticked, set) => {
    const boxes = all.map((one) =>
      tick(named(pane, one), ticked.includes(one), (on) =>
        rechoose(pane, { split: set(all.filter((other) => (other === one ? on : ticked.includes(other)))) }),
      ),
    );
    const every = button(t(ticked.length ? "prepare.none" : "prepare.all"), () =>
      rechoose(pane, { split: set(ticked.length ? [] : all) }),
    );
    return fold(
      name,
      t(`prepare.${name}`, { count: ticked.length, all: all.length }),
      el("div", { class: "svm-ticks" }, ...boxes),
      row(every),
    );
  };
  const [codes, sparse] = [
    outline.codes.filter((name) => chosen.includes(name)),
    outline.sparse.filter((name) => others.includes(name) && !chosen.includes(name)),
  ];
  const question = classQuestion(pane, outline);
  return [
    ...question,
    el(
      "div",
      { class: "svm-row svm-baseline" },
      ...(question.length ? [] : [labelSelect(pane, outline)]),
      select(
        t("prepare.share"),
        SHARES.map((share) => [share, percent(share)]),
        split.share,
        (share) => rechoose(pane, { split: { share } }),
      ),
      button(t("prepare.shuffle"), () => rechoose(pane, { split: { seed: split.seed + 1 } })),
    ),
    list("predictors", others, chosen, (predictors) => ({ predictors })),
    ...outline.texts
      .filter((name) => others.includes(name) && !outline.usual.includes(name) && !sparse.includes(name))
      .slice(0, LISTED)
      .map((name) =>
        tick(t("prepare.use_words", { column: named(pane, name) }), chosen.includes(name), (on) =>
          rechoose(pane, {
            split: { predictors: on ? [...chosen, name] : chosen.filter((one) => one !== name) },
          }),
        ),
      ),
    ...(classes.length > 2
      ? [
          list(
            "classes",
            classes,
            classes.filter((name) => !split.without.includes(name)),
            (names) => ({ without: classes.filter((name) => !names.includes(name)) }),
          ),
        ]
      : []),
    ...(codes.length
      ? [
          list(
            "codes",
            codes,
            codes.filter((name) => split.codes.includes(name)),
            (names) => ({ codes: names }),
          ),
        ]
      : []),
    ...(sparse.length
      ? [words(say(pane, "prepare.sparse", { columns: listing(pane, sparse) }), "svm-quiet")]
      : []),
  ];
}

/**
 * @param {DataPane} pane
 * @param {Partition} partition
 * @param {string} label
 */
function gaps(pane, { gaps, incomplete, usable }, label) {
  const { t, percent } = pane.words;
  const { fill } = kept.choices.split;
  const numeric = gaps.filter(([name]) => name !== label);
  const offer = numeric.length
    ? [tick(t("prepare.fill"), fill, (fill) => rechoose(pane, { split: { fill } }))]
    : [];
  const lost = incomplete / (incomplete + usable);
  const causes = fill ? gaps.filter(([name]) => name === label) : gaps;
  const columns = causes
    .slice(0, LISTED)
    .map(([name, n]) => `${named(pane, name)} (${count(pane, n)})`)
    .join(", ");
  const dropped = say(pane, "prepare.incomplete", { count: incomplete, share: percent(lost), columns });
  const filled =
    fill && numeric.length
      ? [
          words(
            say(pane, "prepare.filled", { count: numeric.reduce((sum, [, n]) => sum + n, 0) }),
            "svm-quiet",
          ),
        ]
      : [];
  return [...(lost > MANY ? warning([dropped]) : incomplete ? [words(dropped)] : []), ...offer, ...filled];
}

/**
 * @param {DataPane} pane
 * @param {Partition} partition
 * @param {string} label
 */
function account(pane, partition, label) {
  const { t } = pane.words;
  const { counts, oneHot, texts, width, usable, copies } = partition;
  const [train, test] = [1, 2].map((k) => counts.reduce((sum, row) => sum + Number(row[k]), 0));
  const [untested, rare] = [counts.filter(([, , n]) => !n), counts.filter(([, n]) => n < FOLDS)].map((rows) =>
    rows.map(([name]) => name),
  );
  const lines = [
    say(pane, "prepare.split", { train, test }),
    untested.length
      ? say(pane, "prepare.untested", { names: listing(pane, untested) })
      : say(pane, "prepare.stratified", { classes: counts.length }),
    oneHot.length ? say(pane, "prepare.one_hot", { columns: listing(pane, oneHot), width }) : "",
  ];
  const leave = button(t(rare.length > 1 ? "prepare.leave_out" : "prepare.leave_out_one"), () =>
    rechoose(pane, { split: { without: [...kept.choices.split.without, ...rare] } }),
  );
  return [
    words(lines.join(" ")),
    ...(texts.length
      ? [words(say(pane, "prepare.words", { columns: listing(pane, texts), count: partition.words }))]
      : []),
    ...gaps(pane, partition, label),
    ...(rare.length && counts.length - rare.length > 1
      ? warning([say(pane, "prepare.rare", { folds: FOLDS, names: listing(pane, rare) })], row(leave))
      : unequal(pane, partition)),
    ...(train + test < usable
      ? [words(say(pane, "prepare.sample", { size: train + test, usable }), "svm-message")]
      : []),
    ...(copies > MANY * test
      ? [words(say(pane, "prepare.copies", { count: copies, test }), "svm-quiet")]
      : []),
  ];
}

/**
 * @param {DataPane} pane
 * @param {Partition} partition
 */
export function unequal(pane, { counts, unequal }) {
  if (!unequal) return [];
  const [name, rows] = counts.reduce((least, row) => (row[1] < least[1] ? row : least));
  const share = pane.words.percent(rows / counts.reduce((sum, [, n]) => sum + n, 0));
  const weights = tick(pane.words.t("search.weighted"), kept.choices.tuning.weighted, (weighted) =>
    rechoose(pane, { tuning: { weighted } }),
  );
  return [el("div", { class: "svm-message" }, words(say(pane, "prepare.unequal", { name, share })), weights)];
}

/**
 * @param {DataPane} pane
 * @param {Partition} partition
 */
function scale(pane, { weights, width, texts, unscaled, effect, unequal }) {
  const { t, percent } = pane.words;
  if (!width) return [];
  if (!weights.length) return warning([t("prepare.constant")]);
  const { standardise } = kept.choices.tuning;
  const rows = weights.map(([name, raw, scaled]) => ({
    name: name
      ? escaped(named(pane, name))
      : t("prepare.others", { count: width + texts.length - weights.length + 1 }),
    value: percent(standardise ? scaled : raw),
    parts: [{ share: standardise ? scaled : raw, style: `background: var(--${name ? "fill" : "muted"})` }],
  }));
  const lines = [
    say(pane, standardise ? "prepare.on" : "prepare.off", {
      name: weights[0][0],
      share: percent(weights[0][1]),
    }),
    standardise && unscaled ? t("prepare.unscaled") : "",
    effect
      ? t(unequal ? "prepare.effect_balanced" : "prepare.effect", {
          scaled: percent(effect[0]),
          raw: percent(effect[1]),
        })
      : "",
  ];
  return [
    words(t("prepare.weights"), "svm-quiet"),
    setHtml(el("div", { class: "svm-bars" }), bars(rows)),
    words(lines.join(" ")),
  ];
}

/** @type {(pane: DataPane, process: Process) => DataStep} */
export function prepareStep(pane, process) {
  const state = () => process.upTo("split");
  const outline = () => {
    const { outline } = state();
    return outline && !outline.read.refusal ? { outline, split: kept.choices.split } : null;
  };
  const partition = () => {
    const { partition, outline } = state();
    return partition && outline && { partition, label: labelOf(outline), tuning: kept.choices.tuning };
  };
  const standardise = toggle(
    pane,
    pane.words.t("prepare.standardise"),
    () => kept.choices.tuning.standardise,
    (standardise) => rechoose(pane, { tuning: { standardise } }),
  );
  // Words alone have nothing to standardise.
  pane.watch(() => standardise.toggleAttribute("hidden", state().partition?.width === 0));
  return {
    side: [
      shown(pane, outline, ({ outline }) => choices(pane, outline)),
      shown(pane, partition, ({ partition, label }) => account(pane, partition, label)),
    ],
    stage: [
      standardise,
      shown(pane, partition, ({ partition }) => scale(pane, partition)),
      picture(pane, process, true),
    ],
  };
}
