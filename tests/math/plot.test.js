import assert from "node:assert/strict";
import { test } from "node:test";
import { decisionGrid, fadesAway } from "../../svm_ui/canvas/web/math/field.js";
import { Preview } from "../../svm_ui/canvas/web/math/preview.js";
import { Frame } from "../../svm_ui/canvas/web/plot/frame.js";
import { placeTexts } from "../../svm_ui/canvas/web/plot/labels.js";
import { levelMarks } from "../../svm_ui/canvas/web/plot/marks.js";

const VIEW = [0, 0, 5];
const FRAME = new Frame(VIEW, 300);
const SIGNS = [1, -1].flatMap((u) => [1, -1].map((v) => [u, v]));

/** XOR, moved off the lattice's own lines. By symmetry its boundary is x₁ = 0.1 and x₂ = 0.1. */
function xor(C, gamma) {
  const points = SIGNS.map(([u, v]) => [0.1 + 2 * u, 0.1 + 2 * v, u * v]);
  const preview = new Preview();
  let solution;
  do solution = preview.solve({ points, kernel: "rbf", C, gamma });
  while (solution.status === "computing");
  return solution.model;
}

const boundary = (model) =>
  levelMarks(decisionGrid(model, VIEW, true))
    .at(-1)
    .paths.flat();
const reaches = (drawn, [a, b]) => drawn.some(([x1, x2]) => Math.hypot(x1 - a, x2 - b) < 0.06);
const place = (marks) => placeTexts(marks, FRAME, 1, (text) => 7 * text.length);
const apart = (a, b) =>
  Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= (a.height + b.height) / 2;

test("XOR has its whole boundary with C and γ at their lowest", () => {
  const model = xor(0.001, 0.001);
  const drawn = boundary(model);
  for (let t = -5; t <= 5; t += 0.05) assert.ok(reaches(drawn, [0.1, t]) && reaches(drawn, [t, 0.1]), `${t}`);
  assert.equal(fadesAway(model, VIEW), false);
});

test("between narrow bumps there is still no boundary, however low C is", () => {
  for (const C of [0.001, 1]) {
    const model = xor(C, 100);
    assert.deepEqual([reaches(boundary(model), [0.1, 4]), fadesAway(model, VIEW)], [false, true]);
  }
});

test("a selected point keeps its label, clear of the selection and inside the plot", () => {
  const corners = SIGNS.map(([u, v]) => [5 * u, 5 * v]);
  for (const at of [[0, 0], [5, 0], ...corners])
    for (const optional of [false, true]) {
      const texts = place([
        { type: "text", at: [-5, 5], text: "x₂", gap: 5 },
        { type: "point", at },
        { type: "text", at, text: "α = 2/9", gap: 13, optional: optional && !corners.includes(at) },
        { type: "selection", at, radius: 19 },
      ]);
      const [x, y] = FRAME.toPixels(at);
      assert.equal(texts.length, 2);
      assert.ok(apart(...texts), `${at}`);
      for (const box of texts) {
        assert.ok(apart(box, { x, y, width: 38, height: 38 }), `${at}`);
        assert.ok(
          Math.abs(box.x - 150) <= 150 - box.width / 2 && Math.abs(box.y - 150) <= 150 - box.height / 2,
        );
      }
    }
});

test("a label leaves its favourite side to an arrow that passes there", () => {
  const label = { type: "text", at: [0, 0], text: "α = 1", toward: [0, 1] };
  const above = (...others) => place([label, ...others])[0].y < 150;
  const arrow = (height) => ({ type: "arrow", from: [-4, height], to: [4, height] });
  assert.deepEqual([above(), above(arrow(3)), above(arrow(0.6), arrow(1.1))], [true, true, false]);
});
