// What can be seen from where. Walls are seen, and sight is always mutual.

import { callable, integer, mustBe } from "../check.js";
import { call } from "../wasm.js";
import { type Axial, axialOf, readAxial } from "./cells.js";

export type Opaque = (hex: Axial) => boolean;

function asking(opaque: Opaque): (q: number, r: number) => number {
  callable(opaque, "opaque");
  return (q, r) => {
    const answer = opaque({ q, r });
    if (typeof answer !== "boolean") throw new TypeError(mustBe("opaque's result", "true or false", answer));
    return Number(answer);
  };
}

/** Whether no opaque hex lies between the two. Along an edge, it is enough that one side is clear. */
export function canSee(from: Axial, to: Axial, opaque: Opaque): boolean {
  return call("can_see", [...axialOf(from, "from"), ...axialOf(to, "to")], asking(opaque)).boolean();
}

/** Every hex within `radius` that `viewer` can see, once each, the viewer first. */
export function fieldOfView(viewer: Axial, radius: number, opaque: Opaque): Axial[] {
  const given = [...axialOf(viewer, "viewer"), integer(radius, "radius")];
  return call("field_of_view", given, asking(opaque)).rest(readAxial);
}
