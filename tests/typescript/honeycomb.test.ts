// The package against honeycomb-grid, which shares no code with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as honeycomb from "honeycomb-grid";
import { hex } from "plumbline";
import { assertNear } from "./near.js";

for (const top of ["pointy", "flat"] as const) {
  const convention = hex.presets[`honeycomb-${top}`];
  const canvas = hex.geometry(convention, { x: 30, y: 20 }, { x: 7, y: -11 });
  const gridOf = (offset: 1 | -1) => {
    const Hex = honeycomb.defineHex({
      orientation: top === "pointy" ? honeycomb.Orientation.POINTY : honeycomb.Orientation.FLAT,
      offset,
      dimensions: { xRadius: 30, yRadius: 20 },
      // honeycomb-grid subtracts its origin from a centre.
      origin: { x: -7, y: 11 },
    });
    return new honeycomb.Grid(Hex, honeycomb.rectangle({ start: { col: -3, row: -3 }, width: 7, height: 7 }));
  };
  const grid = gridOf(-1);

  test(`${top} cells have honeycomb-grid's offsets and neighbours, odd and even`, () => {
    for (const shifted of ["odd", "even"] as const) {
      const layout = `${shifted}-${top === "pointy" ? "r" : "q"}` as const;
      for (const theirs of gridOf(shifted === "odd" ? -1 : 1)) {
        const cell = hex.stored(layout, theirs.col, theirs.row);
        assertNear(hex.toCube(hex.toAxial(cell)), { q: theirs.q, r: theirs.r, s: theirs.s }, 0);
        for (const direction of convention.directions) {
          const { col, row, q, r } = honeycomb.neighborOf(theirs, direction.index);
          assert.equal(direction.name, honeycomb.Direction[direction.index]);
          assertNear(hex.neighbor(cell, direction), { col, row }, 0);
          assertNear(hex.neighbor(hex.toAxial(cell), direction), { q, r }, 0);
        }
      }
    }
  });

  test(`${top} cells have honeycomb-grid's distances, centres and corners`, () => {
    for (const cell of grid) {
      for (const other of grid) assert.equal(hex.distance(cell, other), grid.distance(cell, other));
      assertNear(canvas.centre(cell), { x: cell.x, y: cell.y }, 1e-9);
      cell.corners.forEach((corner, index) => {
        assertNear(canvas.corner(cell, index), corner, 1e-9);
      });
    }
  });

  test(`a point is in the ${top} cell that honeycomb-grid picks`, () => {
    // Irrational strides keep the points off the edges, where either cell is right.
    for (let i = 1; i <= 500; ++i) {
      const point = { x: ((i * Math.SQRT2) % 1) * 400 - 200, y: ((i * Math.PI) % 1) * 400 - 200 };
      const { q, r } = grid.pointToHex(point);
      assertNear(canvas.cellAt(point), { q, r }, 0);
    }
  });
}
