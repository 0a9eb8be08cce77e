// The cheapest way between two hexes, by A*.

import { callable, finite, integer, mustBe, options } from "../check.js";
import { call, type Value } from "../wasm.js";
import { type Axial, axialOf, readAxial } from "./cells.js";
import { mapOf, type WrapMap } from "./wrap.js";

/** The cost of a step between two neighbours: null, or Infinity, where it is barred. */
export type StepCost = (from: Axial, to: Axial) => number | null;

export interface Path {
  readonly cost: number;
  /** Both ends included; canonical on a wrap-around map. */
  readonly hexes: Axial[];
}

export interface PathOptions {
  /** No step costs less: 1 if left out. The nearer to the truth, the quicker the search; 0 is always safe. */
  readonly leastStepCost?: number;
  /** A path that costs more counts as none. */
  readonly maxCost?: number;
  /** A search that reaches more hexes throws, since it cannot say whether there is a path: 1,000,000. */
  readonly maxHexes?: number;
  /** Without one, the map is the endless plane. */
  readonly map?: WrapMap;
}

function optionsOf(given: PathOptions): Value[] {
  options(given, "options", ["leastStepCost", "maxCost", "maxHexes", "map"]);
  const { leastStepCost, maxCost, maxHexes, map } = given;
  // Each follows a flag that says whether it is there, so that the defaults are those of C++.
  return [
    ...(leastStepCost === undefined ? [0] : [1, finite(leastStepCost, "leastStepCost")]),
    ...(maxCost === undefined || maxCost === Infinity ? [0] : [1, finite(maxCost, "maxCost")]),
    ...(maxHexes === undefined ? [0] : [1, integer(maxHexes, "maxHexes", 0)]),
    ...(map === undefined ? [0] : [1, mapOf(map)]),
  ];
}

/** The cheapest path, or null if there is none. */
export function findPath(from: Axial, to: Axial, stepCost: StepCost, options: PathOptions = {}): Path | null {
  callable(stepCost, "stepCost");
  const given = [...axialOf(from, "from"), ...axialOf(to, "to"), ...optionsOf(options)];
  const values = call("find_path", given, (q, r, nextQ, nextR) => {
    const cost = stepCost({ q, r }, { q: nextQ, r: nextR });
    if (cost === null || cost === Infinity) return Infinity;
    if (typeof cost !== "number") throw new TypeError(mustBe("stepCost's result", "a number or null", cost));
    return finite(cost, "stepCost's result");
  });
  return values.done ? null : { cost: values.number(), hexes: values.rest(readAxial) };
}
