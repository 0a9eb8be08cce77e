// Puts a server's row in a renderer's axes, and a simulation's hex direction on a canvas.

import { coords, hex } from "plumbline";

function placeMarker(at: coords.GodotPosition): void {
  console.log(`marker at ${at.x.toFixed(3)}, ${at.y.toFixed(3)}, ${at.z.toFixed(3)}`);
}

const row = coords.position("server", -8949.95, -132.493, 83.5312);
placeMarker(coords.convert(row, "godot")); // placeMarker(row) does not compile

const chunk = coords.toChunk(coords.convert(row, "canonical"));
console.log(`tile ${chunk.tile.x}, ${chunk.tile.y}; chunk ${chunk.x}, ${chunk.y}`);

const canvas = hex.presets["flat-ne-cw"];
const flow = hex.presets["axial-e-ccw"].direction(1);
const drawn = hex.translate(flow, canvas);
console.log(`the simulation's direction ${flow.index} is the canvas's ${drawn.index}, ${drawn.name}`);

const clicked = hex.geometry(canvas, 32).cellAt({ x: 240, y: 140 });
const cell = hex.toStored(clicked, "odd-q");
const isWall = (at: hex.Axial) => at.q === 2 && at.r === 0;
const path = hex.findPath(hex.axial(0, 0), clicked, (_, to) => (isWall(to) ? null : 1));
console.log(`column ${cell.col}, row ${cell.row} is ${path ? `${path.cost} steps away` : "out of reach"}`);
