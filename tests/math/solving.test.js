import assert from "node:assert/strict";
import { test } from "node:test";
import { fadesAway } from "../../svm_ui/canvas/web/math/field.js";
import { decide } from "../../svm_ui/canvas/web/math/machines.js";
import { Preview } from "../../svm_ui/canvas/web/math/preview.js";
import { eigenvalues } from "../../svm_ui/lessons/kernels/drawings/eigenvalues.js";

const VIEW = [0, 0, 5];
const rows = (text) => text.split(";").map((row) => row.trim().split(" ").map(Number));
const LECTURE = rows("1 2 1; 2 3 1; 2 0 -1; 3 1 -1");
const XOR = rows("1 1 1; -1 -1 1; 1 -1 -1; -1 1 -1");

function solved(scene) {
  const [preview, whole] = [new Preview(), { kernel: "linear", C: null, ...scene }];
  let solution;
  do solution = preview.solve(whole);
  while (solution.status === "computing");
  return solution;
}

function assertNear(found, expected, tolerance) {
  assert.equal(found.length, expected.length);
  for (const [k, value] of expected.entries()) assert.ok(Math.abs(found[k] - value) < tolerance, `${found}`);
}

test("the preview solves the lecture's example", () => {
  const { model } = solved({ points: LECTURE });
  assertNear([...model.w, model.b], [-2 / 3, 2 / 3, 1 / 3], 1e-3);
});

test("no line separates XOR, and with slack w is 0", () => {
  assert.notEqual(solved({ points: XOR }).status, "solved");
  const { model } = solved({ points: XOR, C: 1 });
  assert.deepEqual([model.wNorm, Math.abs(model.f([3, -2]))], [0, 0]);
});

test("f fades away between narrow bumps, and not between wide ones", () => {
  const fades = (gamma) => fadesAway(solved({ points: XOR, kernel: "rbf", gamma }).model, VIEW);
  assert.deepEqual([fades(1000), fades(0.05)], [true, false]);
});

test("the eigenvalues of a second difference are 2 and 2 ± √2", () => {
  assertNear(eigenvalues(rows("2 -1 0; -1 2 -1; 0 -1 2")), [2 + Math.SQRT2, 2, 2 - Math.SQRT2], 1e-12);
});

test("a cycle of duels, or scores that differ only by noise, is a tie for the first class", () => {
  const classes = [1, -1, 2];
  const machines = rows("1 -1; 1 2; -1 2").map(([positive, negative]) => ({ positive, negative }));
  const cycle = decide({ method: "ovo", classes, machines }, [1, -1, 1]);
  assert.deepEqual([cycle.scores, cycle.winner], [[1, 1, 1], 1]);
  assert.deepEqual(decide({ method: "ovr", classes, machines }, [-1, -0.5, -0.5 + 1e-9]).leaders, [-1, 2]);
});
