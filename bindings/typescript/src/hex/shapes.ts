// Distance, the sets of hexes that it defines, and turning them.

import { integer } from "../check.js";
import { call } from "../wasm.js";
import { type Axial, axialOf, readAxial } from "./cells.js";
import { type Grid, gridOf } from "./grid.js";

const origin: Axial = { q: 0, r: 0 };

function around(shape: string, centre: Axial, radius: number): Axial[] {
  return call(shape, [...axialOf(centre, "centre"), integer(radius, "radius")]).rest(readAxial);
}

/** The fewest steps from one hex to the other. */
export function distance(from: Axial, to: Axial): number {
  return call("distance", [...axialOf(from, "from"), ...axialOf(to, "to")]).number();
}

/** The hexes along the straight line between two centres, both ends included. */
export function line(from: Axial, to: Axial): Axial[] {
  return call("line", [...axialOf(from, "from"), ...axialOf(to, "to")]).rest(readAxial);
}

/** The hexes exactly `radius` steps away, going round from +q toward +r. */
export function ring(centre: Axial, radius: number): Axial[] {
  return around("ring", centre, radius);
}

/** The centre, then each ring out to `radius`. */
export function spiral(centre: Axial, radius: number): Axial[] {
  return around("spiral", centre, radius);
}

/** The hexes at most `radius` steps away, sorted by q and then r. */
export function range(centre: Axial, radius: number): Axial[] {
  return around("range", centre, radius);
}

/** Turns `hex` about `centre` by sixths of a turn, from +q toward +r: clockwise with y down. */
export function rotate(hex: Axial, sixths: number, centre: Axial = origin): Axial {
  const given = [...axialOf(hex, "hex"), integer(sixths, "sixths"), ...axialOf(centre, "centre")];
  return readAxial(call("rotate", given));
}

/** Mirrors `hex` in the line through `centre` that points at `hour`: 0 swaps left and right, 3 top and bottom. */
export function reflect(hex: Axial, grid: Grid, hour: number, centre: Axial = origin): Axial {
  const given = [
    ...axialOf(hex, "hex"),
    ...gridOf(grid),
    integer(hour, "hour"),
    ...axialOf(centre, "centre"),
  ];
  return readAxial(call("reflect", given));
}
