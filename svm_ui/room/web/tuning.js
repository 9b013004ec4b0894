// Everyone tunes C and γ on the same training points, and is then tested on points that nobody saw.

import { modelTile, supportCount } from "../../canvas/web/panels/headline.js";
import { boundaryMarks, pointMarks } from "../../canvas/web/plot/marks.js";
import { chart } from "../../canvas/web/ui/chart.js";
import { readout, tiles } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { slider } from "../../canvas/web/ui/slider.js";

const LISTED = 3;

/** @type {import("./results.js").BuildPicture} */
export function classTuning(board, host, round) {
  const { t, num, percent } = board.words;
  const { C, gamma, testSize } = host.setup.tuning;
  const tuned = () => (host.room.stage && host.tallies.of(round)?.tuned) || [];
  const tested = () => host.room.stage === 2 && tuned().some(({ error }) => error !== null);
  const cells = () => tuned().map((cell) => ({ ...cell, error: cell.error ?? 1 }));
  const plane = () => {
    const [{ named, scale }, all] = [board.theme, cells()];
    const least = Math.min(...all.map(({ error }) => error));
    /** @type {(stops: number[], text: string) => object} */
    const axis = (stops, text) => ({
      range: [-0.7, stops.length - 0.3],
      tickvals: [...stops.keys()].filter((k) => k % 2 === 0),
      ticktext: stops.filter((_, k) => k % 2 === 0).map((x) => num(x)),
      zeroline: false,
      title: { text, standoff: 4 },
    });
    const tone = (/** @type {number} */ error) =>
      error < 1.25 * least ? named.good : error < 2 * least ? named.muted : named.bad;
    const bubbles = {
      x: all.map(({ stops }) => stops[1]),
      y: all.map(({ stops }) => stops[0]),
      text: all.map(({ count, error }) => String(tested() ? Math.round(100 * error) : count)),
      mode: "markers+text",
      textfont: { color: named.paper, size: 12 * scale, weight: 700 },
      marker: {
        size: all.map(({ count }) => scale * Math.min(31, 18 + 3 * Math.sqrt(count))),
        color: all.map(({ error }) => (tested() ? tone(error) : named.accent)),
        opacity: 1,
      },
    };
    return {
      data: [bubbles],
      layout: {
        xaxis: axis(gamma, "γ"),
        yaxis: axis(C, "C"),
        margin: { l: 56 * scale, r: 4, t: 4, b: 42 * scale },
      },
    };
  };
  const ranking = () => {
    const sorted = tested() ? cells().sort((one, other) => one.error - other.error) : [];
    const rows = sorted
      .filter((_, k) => k < LISTED || k === sorted.length - 1)
      .map(({ stops: [c, g], count, error }) => {
        const texts = [num(C[c]), num(gamma[g]), `<b>${percent(error)}</b>`, count];
        return `<tr>${texts.map((text) => `<td>${text}</td>`).join("")}</tr>`;
      });
    const heads = ["C", "γ", t("tune.error"), t("tune.students")].map(
      (head) => `<th scope="col">${head}</th>`,
    );
    return rows.length
      ? `<table class="svm-table"><thead><tr>${heads.join("")}</tr></thead><tbody>${rows.join("")}</tbody></table>`
      : "";
  };
  const story = () =>
    t(tested() ? "tune.tested" : host.room.stage ? "tune.chosen" : "tune.choose", { testSize });
  return {
    figure: chart(board, { name: t("tune.chart"), build: plane }),
    panel: [readout(board, story, "svm-lead"), readout(board, ranking)],
    marks: () => [],
  };
}

/** @type {import("../join/web/activity.js").BuildActivity} */
export function ownTuning(board, member, { tuning }) {
  const { t, percent } = board.words;
  const sliders = /** @type {const} */ (["C", "gamma"]).map((name) =>
    slider(board, {
      symbol: name === "C" ? name : "γ",
      name: t(`slider.${name}`),
      testid: `svm-${name}`,
      stops: tuning[name],
      get: () => Number(board.scene[name]),
      set: (value) => ({ [name]: value }),
    }),
  );
  const card = el("fieldset", { class: "svm-governed" }, el("div", { class: "svm-card" }, ...sliders));
  board.watch(() => {
    const { C, gamma } = board.history.committed;
    card.disabled = member.prompt?.state !== "open";
    if (member.answering.touched(board))
      member.respond({ type: "tune", stops: [tuning.C.indexOf(Number(C)), tuning.gamma.indexOf(gamma)] });
  });
  return {
    explain: () => t("tune.choose"),
    verdict: () =>
      member.results
        ? t("tune.own", { error: percent(member.results[0]), best: percent(member.results[1]) })
        : "",
    panel: [
      card,
      tiles(board, () => [
        modelTile(board, t("tune.training"), (model) => model.errors),
        modelTile(board, t("tile.support"), supportCount),
      ]),
    ],
    fixed: true,
    marks: () => [...boundaryMarks(board), ...pointMarks(board)],
  };
}
