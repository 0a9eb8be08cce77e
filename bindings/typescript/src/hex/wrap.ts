// Maps whose edges join. Each hex has many names, of which one is canonical.

import { integer, madeBy } from "../check.js";
import { call, type Values } from "../wasm.js";
import { type Axial, axialOf, layoutIndex, readAxial } from "./cells.js";

export type OffsetLayout = "odd-q" | "even-q" | "odd-r" | "even-r";

export interface WrapMap {
  /** The name that `hex` has inside the map, or null past the end of a cylinder. */
  canonical(hex: Axial): Axial | null;
  /** The canonical hex one `step` away, or null if either is off the map. */
  neighbor(hex: Axial, step: Axial): Axial | null;
  /** Going round from +q toward +r, less those off the map. On a tiny map one hex can appear twice. */
  neighbors(hex: Axial): Axial[];
  /** The fewest steps, across the seams if that is shorter. */
  distance(from: Axial, to: Axial): number;
}

const compiled = new WeakMap<object, Uint8Array>();

export function mapOf(map: WrapMap): Uint8Array {
  return madeBy(compiled, map, "map", "cylinder, torus or hexagon");
}

function readHexOrNull(values: Values): Axial | null {
  return values.done ? null : readAxial(values);
}

function readMap(values: Values): WrapMap {
  const self = values.bytes();
  const map: WrapMap = {
    canonical: (hex) => readHexOrNull(call("map_canonical", [self, ...axialOf(hex, "hex")])),
    neighbor: (hex, step) =>
      readHexOrNull(call("map_neighbor", [self, ...axialOf(hex, "hex"), ...axialOf(step, "step")])),
    neighbors: (hex) => call("map_neighbors", [self, ...axialOf(hex, "hex")]).rest(readAxial),
    distance: (from, to) =>
      call("map_distance", [self, ...axialOf(from, "from"), ...axialOf(to, "to")]).number(),
  };
  compiled.set(map, self);
  return Object.freeze(map);
}

function rectangle(shape: string, layout: OffsetLayout, cols: number, rows: number): WrapMap {
  return readMap(call(shape, [layoutIndex(layout, "layout"), integer(cols, "cols"), integer(rows, "rows")]));
}

/** Columns join left to right. Shifted columns or rows join only in even numbers. */
export function cylinder(layout: OffsetLayout, cols: number, rows: number): WrapMap {
  return rectangle("cylinder", layout, cols, rows);
}

/** As `cylinder`, and the rows join top to bottom too. */
export function torus(layout: OffsetLayout, cols: number, rows: number): WrapMap {
  return rectangle("torus", layout, cols, rows);
}

/** The hexes within `radius` of the origin. Each side joins the opposite one. */
export function hexagon(radius: number): WrapMap {
  return readMap(call("hexagon", [integer(radius, "radius")]));
}
