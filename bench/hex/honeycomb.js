// Times one job in honeycomb-grid, on the inputs of main.cpp. Prints the seconds that a pass over them takes,
// in the fastest round, and the sum of the answers.
// usage: node honeycomb.js JOB

import { defineHex, distance, Grid, hexToPoint, neighborOf, Orientation, pointToCube } from "honeycomb-grid";

const count = 1024;
const Hex = defineHex({ orientation: Orientation.POINTY, dimensions: { xRadius: 30, yRadius: 30 } });
const settings = Hex.settings;
const grid = new Grid(Hex);
const directions = [1, 2, 3, 5, 6, 7];
const hexes = Array.from(
  { length: count },
  (_, i) => new Hex([((i * 37) % 201) - 100, ((i * 91) % 199) - 99]),
);
const points = hexes.map(({ q, r }) => ({ x: q * 17.3 + 0.1, y: r * 23.9 + 0.1 }));

/** @type {Record<string, (i: number) => number>} */
const jobs = {
  neighborOf(i) {
    let sum = 0;
    for (const direction of directions) {
      const { q, r } = neighborOf(hexes[i], direction);
      sum += q ^ r;
    }
    return sum;
  },
  distance: (i) => distance(settings, hexes[i], hexes[count - 1 - i]),
  "hex.x and hex.y": (i) => hexes[i].x + hexes[i].y,
  hexToPoint(i) {
    const { x, y } = hexToPoint(hexes[i]);
    return x + y;
  },
  "grid.pointToHex"(i) {
    const { q, r } = grid.pointToHex(points[i]);
    return q ^ r;
  },
  pointToCube(i) {
    const { q, r } = pointToCube(settings, points[i]);
    return q ^ r;
  },
};

const job = jobs[process.argv[2]];

function pass() {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += job(i);
  return sum;
}

// The first rounds warm up the compiler.
let fastest = Infinity;
let answer = 0;
for (let round = 0; round < 30; round++) {
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < 10; passes++) answer = pass();
  fastest = Math.min(fastest, (performance.now() - start) / 1000 / Math.max(passes, 1));
}
console.log(fastest, answer);
