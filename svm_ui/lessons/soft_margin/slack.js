// Drag a point through the three zones of ξ while its dot moves along the hinge loss.

import { position } from "../../canvas/web/math/geometry.js";
import { sceneLegend } from "../../canvas/web/panels/headline.js";
import { boundaryMarks, pointMarks, ringMarks, slackMarks } from "../../canvas/web/plot/marks.js";
import { lastSelected } from "../../canvas/web/plot/pointed.js";
import { chart } from "../../canvas/web/ui/chart.js";
import { readout } from "../../canvas/web/ui/controls.js";
import { live, OBJECTIVE, unbroken } from "../../canvas/web/ui/formula.js";
import { CLASSES, paint } from "../../canvas/web/ui/theme.js";
import { axisTitle } from "../../canvas/web/ui/traces.js";
import { factor, fraction } from "../../canvas/web/ui/words.js";
import { costCard, objective } from "./common.js";

/** @param {number} slack */
const zoneOf = (slack) => (slack === 0 ? "clear" : slack <= 1 ? "band" : "error");

/**
 * @param {Board} board
 * @param {() => number} followed
 */
function hingeChart(board, followed) {
  const { t } = board.words;
  return chart(board, {
    name: t("slack.chart"),
    height: 190,
    build() {
      const now = objective(board);
      if (!now) return null;
      const { theme, scene } = board;
      const { named, scale } = theme;
      const yf = Array.from(now.model.yf);
      const [low, high] = [Math.min(-2, Math.min(...yf) - 0.3), Math.max(3, Math.max(...yf) + 0.3)];
      const zones = [
        { x0: low, x1: 0, colour: "bad", zone: "error" },
        { x0: 0, x1: 1, colour: "muted", zone: "band" },
        { x0: 1, x1: high, colour: "good", zone: "clear" },
      ];
      /** @type {(indices: number[], size: number, opacity: number) => object} */
      const dots = (indices, size, opacity) => ({
        x: indices.map((i) => yf[i]),
        y: indices.map((i) => now.slacks[i]),
        mode: "markers",
        opacity,
        marker: {
          size: size * scale,
          color: indices.map((i) => paint(theme, scene.points[i][2])),
          symbol: indices.map((i) => CLASSES[scene.points[i][2]].symbol),
          line: { color: named.ink, width: size / 8 },
        },
      });
      const hinge = { x: [low, 1, high], y: [1 - low, 0, 0], mode: "lines", line: { color: named.ink } };
      return {
        data: [hinge, dots([...yf.keys()], 7, 0.7), dots([followed()], 16, 1)],
        layout: {
          xaxis: {
            range: [low, high],
            dtick: high - low < 12 ? 1 : undefined,
            title: axisTitle(theme, "<i>y f</i>(<b>x</b>)"),
          },
          yaxis: { range: [-0.13 * (1 - low), 1.1 * (1 - low)], title: axisTitle(theme, t("slack.axis")) },
          shapes: zones.map(({ x0, x1, colour }) => ({
            type: "rect",
            layer: "below",
            yref: "paper",
            ...{ x0, x1, y0: 0, y1: 1 },
            fillcolor: named[colour],
            opacity: 0.11,
            line: { width: 0 },
          })),
          annotations: zones.map(({ x0, x1, colour, zone }) => ({
            x: (x0 + x1) / 2,
            y: 1,
            yref: "paper",
            showarrow: false,
            text: t(`slack.zone_${zone}`),
            font: { color: named[colour] },
          })),
        },
      };
    },
  });
}

/**
 * @param {Board} board
 * @param {number} i
 */
function formulas(board, i) {
  const now = objective(board);
  if (!now) return "";
  const { t, tidy } = board.words;
  const { model, slacks, total, norm, C, equals } = now;
  const shown = (/** @type {number} */ x) => live(tidy(x));
  /** @type {(left: string, right: string) => string} */
  const equation = (left, right) => `<p>${left} ${unbroken(`${equals} ${right}`)}</p>`;
  const hinge = (/** @type {string} */ yf) => `max{0${board.words.locale.separator} 1 − ${yf}}`;
  const alpha = model.alpha[i] === 0 ? "zero" : model.alpha[i] === C ? "bound" : "free";
  return [
    equation(
      `ξ = ${hinge("<i>y f</i>(<b>x</b>)")}`,
      `${hinge(`<mark>${factor(tidy(model.yf[i]))}</mark>`)} = ${shown(slacks[i])}`,
    ),
    `<p class="svm-plain">α ${equals} ${shown(model.alpha[i])}: ${t(`slack.alpha_${alpha}`)}</p>`,
    equation(OBJECTIVE, `${shown(norm)} + ${shown(C)} · ${shown(total)} = ${shown(norm + C * total)}`),
    equation(
      `Σ hinge + ${fraction("‖<b>w</b>‖²", "2<i>C</i>")}`,
      `${shown(total)} + ${shown(norm / C)} = ${shown(total + norm / C)}`,
    ),
  ].join("");
}

/**
 * @param {Board} board
 * @returns {StepView}
 */
export default function slackStep(board) {
  const { t, tidy } = board.words;
  const followed = lastSelected(board);
  /** @param {string} zone */
  const within = (zone) => () => {
    const now = objective(board);
    return now !== null && zoneOf(now.slacks[followed()]) === zone;
  };
  const panel = [
    hingeChart(board, followed),
    readout(board, () => formulas(board, followed()), "svm-math"),
    costCard(board),
  ];
  return {
    goals: { band: within("band"), error: within("error") },
    holds: () => !!objective(board),
    status: "remarks",
    legend: () => sceneLegend(board),
    panel,
    marks() {
      const now = objective(board);
      const at = position(board.scene.points[followed()]);
      const value = now ? `ξ ${now.equals} ${tidy(now.slacks[followed()])}` : "";
      const text = board.history.past.length || board.selected !== null ? value : t("slack.drag");
      return [
        ...boundaryMarks(board),
        ...slackMarks(board.model),
        { type: "ring", at, radius: 12, colour: "accent", width: 13, opacity: 0.3 },
        ...ringMarks(board).filter((mark) => mark.type !== "text"),
        ...pointMarks(board),
        { type: "text", at, text, colour: "accent", bold: true, gap: 20 },
      ];
    },
  };
}
