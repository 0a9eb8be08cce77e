// Where hexes and their corners are drawn, and which hex lies under a point.

import { finite, integer, object } from "../check.js";
import { call, type Values } from "../wasm.js";
import { type Axial, axialOf, readAxial } from "./cells.js";
import { type Convention, conventionOf, type Direction, ownerOf } from "./convention.js";

/** In pixels or any other unit. x grows to the right, and y the way that the grid's `yAxis` says. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The grid of the convention named `Name`, at one size and place. */
export interface Geometry<Name extends string = string> {
  readonly convention: Convention<Name>;
  centre(hex: Axial): Point;
  /** The hex that holds `point`; on an edge or a corner, one of those that meet there. */
  cellAt(point: Point): Axial;
  /** All six corners, clockwise on the screen from the top or the top right. */
  outline(hex: Axial): Point[];
  /** The corner that the convention gives this number. */
  corner(hex: Axial, index: number): Point;
  /** The ends of the edge that a direction crosses, clockwise on the screen. */
  edge(hex: Axial, direction: Direction<Name>): [Point, Point];
}

function pointOf(point: Point, what: string): number[] {
  object(point, what);
  return [finite(point.x, `${what}.x`), finite(point.y, `${what}.y`)];
}

function radiiOf(radius: number | Point): number[] {
  return typeof radius === "object" ? pointOf(radius, "radius") : [finite(radius, "radius"), radius];
}

function readPoint(values: Values): Point {
  return { x: values.number(), y: values.number() };
}

/** `radius` is from centre to corner, or a pair of them for stretched hexes. `origin` is hex (0, 0)'s centre. */
export function geometry<Name extends string>(
  convention: Convention<Name>,
  radius: number | Point,
  origin: Point = { x: 0, y: 0 },
): Geometry<Name> {
  const numbering = conventionOf(convention);
  const self = call("geometry", [numbering, ...radiiOf(radius), ...pointOf(origin, "origin")]).bytes();
  return {
    convention,
    centre: (hex) => readPoint(call("centre", [self, ...axialOf(hex, "hex")])),
    cellAt: (point) => readAxial(call("cell_at", [self, ...pointOf(point, "point")])),
    outline: (hex) => call("outline", [self, ...axialOf(hex, "hex")]).rest(readPoint),
    corner: (hex, index) =>
      readPoint(call("corner", [self, ...axialOf(hex, "hex"), numbering, integer(index, "index")])),
    edge(hex, direction) {
      if (ownerOf(direction) !== convention) {
        const problem = `the direction is of ${direction.convention}, and the geometry of ${convention.name}`;
        throw new TypeError(`${problem}: translate it first`);
      }
      const values = call("edge", [self, ...axialOf(hex, "hex"), numbering, direction.index]);
      return [readPoint(values), readPoint(values)];
    },
  };
}
