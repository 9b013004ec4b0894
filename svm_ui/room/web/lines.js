// The lecture's opening question, answered by the class: every line, then the widest streets, then the SVM's.

import { loops } from "../../canvas/web/math/contours.js";
import { along, dot } from "../../canvas/web/math/geometry.js";
import { linearGrid, lineMark, pointMarks, ringMarks } from "../../canvas/web/plot/marks.js";
import { streetMarks } from "../../canvas/web/plot/street.js";
import { bars } from "../../canvas/web/ui/bars.js";
import { readout } from "../../canvas/web/ui/controls.js";
import { legendEntry, legendRow } from "../../canvas/web/ui/legend.js";

const PODIUM = 3;
const STAGE_MS = 1800;

/** @type {import("./results.js").BuildPicture} */
export function classLines(board, host, round) {
  const { t, num, percent } = board.words;
  const { still } = board;
  let [stage, began, picked] = [0, 0, ""];
  /** From 0 to 1 as the stage unfolds. */
  const progress = () => {
    if (!tally()) return 0;
    if (stage !== host.room.stage) [stage, began] = [host.room.stage ?? 1, performance.now()];
    const share = still ? 1 : Math.min(1, (performance.now() - began) / STAGE_MS);
    if (share < 1) board.redraw();
    return share * share * (3 - 2 * share);
  };
  const tally = () => host.tallies.of(round);
  /** The widest first. */
  const streets = () => [...(tally()?.streets ?? [])];
  const podium = () =>
    streets()
      .slice(0, PODIUM)
      .filter(({ width }) => width);
  const best = () => tally()?.widest;

  const story = () => {
    const [found, svm, [first]] = [tally(), best(), podium()];
    if (!found) return "";
    if (stage === 1) return t("lines.all", { count: found.total, separate: found.bars[0].count });
    if (stage === 2) return t(first ? "lines.widest" : "lines.none");
    if (!svm) return "";
    return (
      t("lines.svm", { M: num(svm.width, 3) }) +
      (first ? ` ${t("lines.share", { share: percent(first.width / svm.width) })}` : "")
    );
  };
  const widths = () => {
    const svm = stage > 2 && best();
    const rows = [
      ...(svm ? [{ name: "SVM", width: svm.width, colour: "ink" }] : []),
      ...podium().map(({ width }, k) => ({
        name: t("lines.place", { place: k + 1 }),
        width,
        colour: "good",
      })),
    ];
    const part = (/** @type {(typeof rows)[number]} */ { name, width, colour }) => ({
      name,
      value: num(width),
      parts: [{ share: width / rows[0].width, style: `background: var(--${colour})` }],
    });
    return stage > 1 ? bars(rows.map(part)) : "";
  };
  board.foot.append(
    legendRow(board, () => [
      legendEntry("line", t("rows.separate"), { colour: "accent" }),
      legendEntry("line", t("rows.cross"), { colour: "bad", dash: true }),
      ...(stage > 1 ? [legendEntry("line", t("lines.key_widest"), { colour: "good" })] : []),
      ...(stage > 2 ? [legendEntry("line", "SVM")] : []),
    ]),
  );

  return {
    panel: [readout(board, story, "svm-lead"), readout(board, widths, "svm-bars")],
    picked: () => picked,
    tap(at) {
      const away = (/** @type {{w: Vec, b: number}} */ { w, b }) => Math.abs(dot(w, at) + b);
      const [nearest] = streets().sort((one, other) => away(one) - away(other));
      picked = nearest?.seat === picked ? "" : (nearest?.seat ?? "");
      board.redraw();
      return true;
    },
    marks() {
      const [share, { view }] = [progress(), board.scene];
      // They arrive in the order of the students' ids, which says nothing about them.
      const lines = streets().sort((one, other) => one.seat.localeCompare(other.seat));
      const drawn = stage === 1 ? lines.slice(0, Math.ceil(share * lines.length)) : lines;
      const strength = stage === 1 ? 1 : stage === 2 ? 1 - 0.7 * share : 0.3;
      /** @type {(separates: boolean, stroke: Stroke) => Mark} */
      const sheaf = (separates, stroke) => ({
        type: "curve",
        paths: drawn.flatMap(({ w, b, width }) =>
          width > 0 === separates ? loops(linearGrid(view, w, b), 0) : [],
        ),
        ...stroke,
      });
      const marks = [
        sheaf(false, { colour: "bad", width: 1.2, dash: true, opacity: 0.6 * strength }),
        sheaf(true, { colour: "accent", width: 1.3, opacity: 0.65 * strength }),
      ];
      const [svm, [first, ...others]] = [best(), podium()];
      if (stage === 2) {
        for (const { w, b } of others)
          marks.push(lineMark(view, w, b, { colour: "good", width: 2, opacity: share }));
        if (first) marks.push(...streetMarks(board, first, "good", "", share));
      } else if (stage > 2 && svm) {
        // The class's best street turns into the SVM's.
        const from = first ?? svm;
        const w = along(along([0, 0], 1 - share, from.w), share, svm.w);
        const [length, b] = [Math.hypot(...w), (1 - share) * from.b + share * svm.b];
        marks.push(
          lineMark(view, from.w, from.b, { colour: "good", width: 2 }),
          ...streetMarks(board, { w: along([0, 0], 1 / length, w), b: b / length }, "ink"),
          ...(share < 1 ? [] : ringMarks(board).filter(({ type }) => type === "ring")),
        );
      }
      const chosen = lines.find(({ seat }) => seat === picked);
      return [
        ...marks,
        ...(chosen ? [lineMark(view, chosen.w, chosen.b, { colour: "muted", width: 4 })] : []),
        ...pointMarks(board),
      ];
    },
  };
}
