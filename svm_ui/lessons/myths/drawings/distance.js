// The way from the probe to the boundary, and its length.

import { project } from "../../../canvas/web/math/geometry.js";

/** @type {MakeDrawing} */
export default (board) => ({
  marks() {
    const { model, scene } = board;
    if (!model?.w) return [];
    const points = [scene.probe, project(scene.probe, model.w, model.b)];
    return [{ type: "line", points, colour: "accent", width: 2.5 }];
  },
  preview() {
    const { model, scene } = board;
    return { distance: model?.wNorm ? Math.abs(model.f(scene.probe)) / model.wNorm : null };
  },
});
