// Each line under @ts-expect-error must fail twice: in the compiler, and when plain JavaScript runs it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { coords, hex } from "plumbline";

const row = coords.position("server", 1, 2, 3);
const origin = hex.axial(0, 0);
const simulation = hex.presets["axial-e-ccw"];
const canvas = hex.presets["flat-ne-cw"];
const definition: hex.ConventionDefinition = {
  name: "mine",
  grid: canvas.grid,
  directions: { first: "N", winding: "cw" },
  corners: { first: "E", winding: "cw" },
};

function refuses(kind: ErrorConstructor, message: string, action: () => unknown): void {
  assert.throws(action, (error: Error) => {
    assert.equal(error.constructor, kind, String(error));
    assert(error.message.includes(message), error.message);
    return true;
  });
}
const wrongType = refuses.bind(null, TypeError);
const outOfRange = refuses.bind(null, RangeError);

test("a value of one space is not taken for another's", () => {
  const place = (at: coords.GodotPosition) => coords.fromJson(at, "godot");
  const zone = { topLeft: coords.point(1, 1), bottomRight: coords.point(0, 0) };
  // @ts-expect-error
  wrongType('position.space must be "godot", not "server"', () => place(row));
  // @ts-expect-error
  wrongType('not "unity"', () => place(coords.convert(row, "unity")));
  // @ts-expect-error
  wrongType("not undefined", () => place({ x: 1, y: 2, z: 3 }));
  // @ts-expect-error
  wrongType('point.space must be "canonical", not "server"', () => coords.toTile(row));
  // @ts-expect-error
  wrongType('must be "canonical" or "godot", not "server"', () => coords.toTileLocal(row));
  // @ts-expect-error
  wrongType('not "zone-percent"', () => coords.toChunk(coords.zonePercent(1, 2)));
  // @ts-expect-error
  wrongType('percent.space must be "zone-percent"', () => coords.fromZonePercent(coords.point(1, 2), zone));
  // @ts-expect-error
  wrongType('tile.space must be "tile"', () => coords.chunk(coords.toChunk(coords.point(1, 2)), 0, 0));
  // @ts-expect-error
  wrongType("yaw.radians must be a number", () => coords.convertYaw(row, "godot"));
  // @ts-expect-error
  wrongType('not "unity"', () => coords.yaw("unity", 0));
  // @ts-expect-error
  wrongType('not "blender"', () => coords.convert(row, "blender"));
});

test("a direction or a cell of one convention is not taken for another's", () => {
  const drawn = hex.geometry(canvas, 32);
  wrongType("of axial-e-ccw, and the geometry of flat-ne-cw", () =>
    // @ts-expect-error
    drawn.edge(origin, simulation.direction(1)),
  );
  wrongType("direction must be a value from a convention's direction(), not 1", () =>
    // @ts-expect-error
    hex.translate(1, canvas),
  );
  wrongType("a copy will not do", () => hex.opposite({ ...canvas.direction(1) }));
  // @ts-expect-error
  wrongType("must be a value from presets", () => hex.translate(canvas.direction(1), "flat-ne-cw"));
  // @ts-expect-error
  wrongType("to.q must be a number, not undefined", () => hex.distance(origin, hex.stored("odd-q", 1, 1)));
  // @ts-expect-error
  wrongType("cell.layout must be", () => hex.neighbor({ col: 1, row: 1 }, canvas.direction(0)));
});

test("nothing is coerced to a number, and no option is passed over", () => {
  // @ts-expect-error
  wrongType('x must be a number, not "1"', () => coords.position("server", "1", 2, 3));
  // @ts-expect-error
  wrongType("r must be a number, not 1n", () => hex.axial(0, 1n));
  // @ts-expect-error
  wrongType("centre must be an object, not null", () => hex.ring(null, 1));
  // @ts-expect-error
  wrongType('not "max_cost"', () => hex.findPath(origin, origin, () => 1, { max_cost: 1 }));
  // @ts-expect-error
  wrongType("stepCost must be a function", () => hex.findPath(origin, origin, 1));
  // @ts-expect-error
  wrongType("a number or null, not undefined", () => hex.findPath(origin, { q: 1, r: 0 }, () => {}));
  // @ts-expect-error
  wrongType("opaque's result must be true or false, not 0", () => hex.fieldOfView(origin, 1, () => 0));
  wrongType("names must be an array of 6", () => hex.defineConvention({ ...definition, names: ["up"] }));
});

test("a number that cannot be used is refused by its name", () => {
  const corner = coords.point(1, 1);
  outOfRange("y must be finite, not NaN", () => coords.position("server", 1, NaN, 3));
  outOfRange("position.z must be finite, not Infinity", () =>
    coords.convert({ ...row, z: Infinity }, "godot"),
  );
  outOfRange("too large to be a finite number", () => coords.convert({ ...row, x: 1e308 }, "unreal"));
  outOfRange("a width and a height", () =>
    coords.toZonePercent(corner, { topLeft: corner, bottomRight: corner }),
  );
  outOfRange("x must be an integer, not 1.5", () => coords.tile(1.5, 0));
  outOfRange("q must be from -2147483647 to 2147483647, not 4294967297", () => hex.axial(2 ** 32 + 1, 0));
  outOfRange("radius must be an integer, not 0.5", () => hex.ring(origin, 0.5));
  outOfRange("point.x must be finite", () => hex.geometry(canvas, 1).cellAt({ x: NaN, y: 0 }));
  outOfRange("result must be finite, not NaN", () => hex.findPath(origin, { q: 1, r: 0 }, () => NaN));
  outOfRange("maxHexes must be from 0", () => hex.findPath(origin, origin, () => 1, { maxHexes: -1 }));
});

test("a stored position needs its space and a contract that can be read", () => {
  wrongType("position must be an object, not an array of 3", () => coords.fromJson([1, 2, 3]));
  wrongType("position.contract must be a number", () => coords.fromJson({ ...row, contract: undefined }));
  outOfRange("transposed the tile indices", () => coords.fromJson({ ...row, contract: 1 }));
  outOfRange("newer than this package", () => coords.fromJson({ ...row, contract: 4 }));
  // @ts-expect-error
  outOfRange("read a stored position with fromJson", () => coords.convert({ ...row, contract: 2 }, "godot"));
});

test("what C++ refuses arrives as a RangeError with its message", () => {
  const far = hex.axial(50, 0);
  outOfRange("(1000000001, 0) is more than 1,000,000,000 steps", () => hex.axial(1_000_000_001, 0));
  outOfRange("must have an even sum", () => hex.stored("doubled-width", 1, 0));
  outOfRange("must sum to 0", () => hex.toAxial({ q: 1, r: 1, s: 1 }));
  outOfRange("6 is not a direction of flat-ne-cw, which has 0 NE, 1 SE", () => canvas.direction(6));
  outOfRange('"E" is not a direction of flat-ne-cw, which has NE, SE', () => canvas.direction("E"));
  outOfRange("30 degrees apart", () => hex.translate(simulation.direction(0), canvas, "screen"));
  outOfRange("has no corner at E", () => hex.defineConvention({ ...definition, grid: simulation.grid }));
  outOfRange("must be a positive, finite number", () => hex.geometry(canvas, 0));
  outOfRange("from 0 to 1000, not 1001", () => hex.range(origin, 1001));
  outOfRange("only if their number is even", () => hex.cylinder("odd-q", 7, 6));
  outOfRange("a step costs 0.500000, but leastStepCost is 1.000000", () =>
    hex.findPath(origin, far, () => 0.5),
  );
  outOfRange("set maxCost, or raise maxHexes", () => hex.findPath(origin, far, () => 1, { maxHexes: 10 }));
});

test("a callback's own exception reaches the caller", () => {
  const thrown = new Error("mine");
  const opaque = () => {
    throw thrown;
  };
  assert.throws(
    () => hex.fieldOfView(origin, 3, opaque),
    (error) => error === thrown,
  );
  assert.equal(hex.fieldOfView(origin, 3, () => false).length, 37);
});

test("refusals that would together fill the stack or the heap leave the package usable", () => {
  // The stack is 1 MiB, of which each of these holds two conventions; the heap is 1 GiB.
  const east = simulation.direction(0);
  for (let i = 0; i < 5000; ++i) outOfRange("30 degrees apart", () => hex.translate(east, canvas, "screen"));
  const name = "n".repeat(2 ** 20);
  for (let i = 0; i < 1100; ++i) outOfRange("47 bytes", () => hex.defineConvention({ ...definition, name }));
  assert.equal(hex.translate(east, canvas).name, "SE");
});
