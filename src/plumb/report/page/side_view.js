// An upright section through a finding, to the same scale across and up.
import {
  blankDrawing,
  caption,
  dot,
  findingMark,
  legArrow,
  polylines,
  roundLength,
  scaleBar,
  sectionPoints,
} from "./drawing.js";

/** @typedef {import("./audit.js").Finding} Finding */
/** @typedef {import("./audit.js").SideView} SideView */

const liquidLooks = ["water", "ocean", "magma", "slime"];
const labelHeight = 14;

/** Converts a section's yards to the pixels of a square drawing. */
class SidePlane {
  /** @param {SideView} view @param {number} side */
  constructor(view, side) {
    this.view = view;
    this.side = side;
    this.scale = side / 2 / Math.max(...view.reach);
  }

  /** @param {number} right @param {number} z */
  pixel(right, z) {
    return [this.side / 2 + right * this.scale, this.side / 2 - (z - this.view.z) * this.scale];
  }

  /** Each line runs from its left end. @param {string} look */
  lines(look) {
    return (this.view.lines[look] ?? []).map((moves) => {
      const points = sectionPoints(moves).map(([right, up]) => this.pixel(right, this.view.z + up));
      return points[0][0] > points[points.length - 1][0] ? points.reverse() : points;
    });
  }

  /** The outline of all that is under a line. @param {number[][]} points */
  under(points) {
    return [...points, [points[points.length - 1][0], this.side], [points[0][0], this.side]];
  }
}

/** Terrain that leaves by the top edge goes on above the view, so the earth does not end there. @param {SidePlane} plane */
function earthShape(plane) {
  const lines = plane.lines("terrain").sort((a, b) => a[0][0] - b[0][0]);
  const [halfWidth] = plane.view.reach;
  const [left, right] = [plane.pixel(-halfWidth, 0)[0], plane.pixel(halfWidth, 0)[0]];
  const outlines = lines.map((points, i) => {
    const before = i === 0 && points[0][1] < 1 ? [[left, 0]] : [];
    const after = points[points.length - 1][1] < 1 ? [[lines[i + 1]?.[0][0] ?? right, 0]] : [];
    return plane.under([...before, ...points, ...after]);
  });
  return polylines("earth", outlines);
}

/** @param {SidePlane} plane */
function heightGrid(plane) {
  const step = roundLength(70 / plane.scale);
  const reach = plane.side / 2 / plane.scale;
  const parts = [];
  const lowest = Math.ceil((plane.view.z - reach) / step) * step;
  // The lines are counted, as adding a step does not change a huge height.
  for (let line = 0; line * step < 2 * reach; ++line) {
    const z = lowest + line * step;
    const y = plane.pixel(0, z)[1];
    parts.push(
      polylines("grid", [
        [
          [0, y],
          [plane.side, y],
        ],
      ]),
    );
    if (y > labelHeight && y < plane.side)
      parts.push(caption(String(Number(z.toFixed(1))), [3, y - 2], "tick"));
  }
  return parts;
}

/** Names the heights that matter, each beside its place and clear of the others. @param {SidePlane} plane @param {Finding} finding @param {number} z */
function heightLabels(plane, { proposed, floor, sounding }, z) {
  const heights = [{ name: "row", z, look: "row" }];
  if (proposed !== undefined) heights.push({ name: "proposed", z: proposed, look: "proposed" });
  else if (floor !== undefined) heights.push({ name: "floor", z: floor, look: "floor" });
  if (sounding?.liquid) heights.push({ name: sounding.liquid.kind, z: sounding.liquid.z, look: "liquid" });

  const isOnLeft = plane.pixel(plane.view.row, z)[0] > 0.6 * plane.side;
  const toward = isOnLeft ? -1 : 1;
  let lastY = -Infinity;
  return heights
    .sort((a, b) => b.z - a.z)
    .flatMap(({ name, z, look }) => {
      const [x, y] = plane.pixel(plane.view.row, z);
      if (y < 0 || y > plane.side) return [];
      lastY = Math.max(y - 10, lastY + labelHeight, labelHeight);
      return [
        polylines("leader", [
          [
            [x, y],
            [x + toward * 20, lastY],
          ],
        ]),
        caption(
          `${name} ${z.toFixed(2)}`,
          [x + toward * 22, lastY + 4],
          `height of-${look} ${isOnLeft ? "end" : ""}`,
        ),
      ];
    });
}

/**
 * @param {Finding} finding
 * @param {number} z The row's height.
 * @param {SideView} view
 * @param {number} side In pixels.
 */
export function drawSideView(finding, z, view, side) {
  const plane = new SidePlane(view, side);
  const drawing = blankDrawing(side, `Side view: ${view.title}`);
  for (const look of liquidLooks.filter((each) => each in view.lines))
    drawing.append(
      polylines(
        `depth ${look}`,
        plane.lines(look).map((line) => plane.under(line)),
      ),
    );
  drawing.append(earthShape(plane), ...heightGrid(plane));
  for (const look of Object.keys(view.lines)) drawing.append(polylines(`section ${look}`, plane.lines(look)));

  const { leg, proposed, severity } = finding;
  if (leg && view.leg) drawing.append(legArrow(view.leg.map((right, i) => plane.pixel(right, leg[i][2]))));
  const row = plane.pixel(view.row, z);
  drawing.append(...heightLabels(plane, finding, z));
  if (proposed !== undefined) {
    const target = plane.pixel(view.row, proposed);
    drawing.append(polylines("move", [[row, target]]), dot("proposed", target, 4.5));
  }
  drawing.append(findingMark(severity, row, 4.5, "subject"), scaleBar(side, plane.scale));
  return drawing;
}
