// A hex's coordinates, and the ways in which programs store them.

import { integer, object, oneOf } from "../check.js";
import { call, type Values } from "../wasm.js";

/** A hex, or a step between two, at most 1,000,000,000 steps from the origin. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

/** Three coordinates that sum to 0. */
export interface Cube extends Axial {
  readonly s: number;
}

/** In the order of the C++ enumeration, as is each such list of names. */
const layouts = ["axial", "odd-q", "even-q", "odd-r", "even-r", "doubled-width", "doubled-height"] as const;

export type Layout = (typeof layouts)[number];

/** A column and a row that carry their layout, so that they cannot be read in another. */
export interface Stored<L extends Layout = Layout> {
  readonly layout: L;
  readonly col: number;
  readonly row: number;
}

export function layoutIndex(layout: Layout, what: string): number {
  return oneOf(layout, what, layouts);
}

export function axialOf(hex: Axial, what: string): number[] {
  object(hex, what);
  return [integer(hex.q, `${what}.q`), integer(hex.r, `${what}.r`)];
}

export function readAxial(values: Values): Axial {
  return { q: values.number(), r: values.number() };
}

export function isStored(cell: Axial | Stored): cell is Stored {
  object(cell, "cell");
  return "layout" in cell || !("q" in cell);
}

export function axial(q: number, r: number): Axial {
  return readAxial(call("axial", [integer(q, "q"), integer(r, "r")]));
}

export function stored<L extends Layout>(layout: L, col: number, row: number): Stored<L> {
  return toStored(toAxial({ layout, col, row }), layout);
}

export function toAxial(cell: Stored | Cube): Axial {
  if (!isStored(cell)) {
    return readAxial(call("from_cube", [...axialOf(cell, "cell"), integer(cell.s, "cell.s")]));
  }
  const layout = layoutIndex(cell.layout, "cell.layout");
  return readAxial(
    call("from_stored", [layout, integer(cell.col, "cell.col"), integer(cell.row, "cell.row")]),
  );
}

export function toStored<L extends Layout>(hex: Axial, layout: L): Stored<L> {
  const values = call("to_stored", [layoutIndex(layout, "layout"), ...axialOf(hex, "hex")]);
  return { layout, col: values.number(), row: values.number() };
}

export function toCube(hex: Axial): Cube {
  const values = call("to_cube", axialOf(hex, "hex"));
  return { ...readAxial(values), s: values.number() };
}

export function add(hex: Axial, step: Axial): Axial {
  return readAxial(call("add", [...axialOf(hex, "hex"), ...axialOf(step, "step")]));
}
