// Each student is one point. The SVM of the class says who holds the street.

import { marginOf, modelTile, sceneLegend, supportCount } from "../../canvas/web/panels/headline.js";
import { pointMarks, sceneMarks } from "../../canvas/web/plot/marks.js";
import { choice, readout, tiles } from "../../canvas/web/ui/controls.js";
import { classIcon } from "../../canvas/web/ui/icons.js";
import { legendRow } from "../../canvas/web/ui/legend.js";
import { responsesOf } from "./responses.js";

/** @type {import("./results.js").BuildPicture} */
export function classPoints(board, host, round) {
  const { t } = board.words;
  const revealed = () => !!host.room.stage;
  // While the class moves its points, the projector keeps the picture that they are moving in.
  const shown = () => {
    const source = revealed() ? round : host.earlier;
    return source ? responsesOf(source, "point") : [];
  };
  board.watch(() => {
    const points = shown().map(({ point }) => point);
    if (String(points) !== String(board.scene.points)) {
      board.selected = null;
      board.history.restore({ ...board.scene, points });
    }
  });
  const story = () => {
    const labels = new Set(board.scene.points.map(([, , label]) => label));
    if (labels.size < 2) return t(revealed() ? "point.one_class" : "point.place");
    return t(revealed() ? "point.revealed" : "point.move");
  };
  const numbers = tiles(board, () => [
    modelTile(board, t("tile.support"), supportCount),
    modelTile(board, t("tile.margin"), marginOf),
  ]);
  board.watch(() => {
    numbers.hidden = !board.model;
  });
  board.foot.append(legendRow(board, () => (board.model ? sceneLegend(board) : [])));
  return {
    panel: [readout(board, story, "svm-lead"), numbers],
    picked: () => (revealed() ? shown()[board.selected ?? -1]?.seat : undefined),
    marks: () => sceneMarks(board),
  };
}

/** @type {import("../join/web/activity.js").BuildActivity} */
export function ownPoint(board, member) {
  const { t, num, sign } = board.words;
  // Half the class starts with each label.
  let label = board.scene.points[0]?.[2] ?? (Number.parseInt(member.id, 16) % 2 ? 1 : -1);
  const alpha = () => member.results?.[0];
  const free = () => member.prompt?.state === "open" && !alpha();
  const picker = choice(
    board,
    t("point.label"),
    [1, -1].map((value) => ({ value, html: classIcon(value) + sign(value) })),
    () => label,
    (value) => {
      label = value;
      board.edit({ points: board.scene.points.map(([x1, x2]) => [x1, x2, label]) });
    },
  );
  board.watch(() => {
    const [point] = board.history.committed.points;
    picker.toggleAttribute("inert", !free());
    if (member.answering.touched(board) && point && free()) member.respond({ type: "point", point });
    if (point && member.uncounted?.why === "removed") board.history.restore({ ...board.scene, points: [] });
  });
  const verdict = () => {
    const own = alpha();
    if (own === undefined) return "";
    const again = member.prompt?.state === "open" ? ` ${t(own ? "point.stay" : "point.go")}` : "";
    return t(own ? "point.support" : "point.idle", { alpha: num(own) }) + again;
  };
  return {
    explain: () => (!free() ? "" : t(alpha() === undefined ? "point.place" : "point.move")),
    verdict,
    panel: [picker],
    get fixed() {
      return !free();
    },
    tap([x1, x2]) {
      if (free()) board.edit({ points: [[x1, x2, label]] });
      return true;
    },
    marks: () => [
      ...(alpha()
        ? board.scene.points.map(
            ([x1, x2]) => /** @type {Mark} */ ({ type: "ring", at: [x1, x2], radius: 14, width: 2.5 }),
          )
        : []),
      ...pointMarks(board),
    ],
  };
}
