// Prints, as JSON, what honeycomb-grid says about the cells and points around the origin of one grid.
// usage: node answers.js pointy|flat odd|even X_RADIUS Y_RADIUS ORIGIN_X ORIGIN_Y

import {
  Direction,
  defineHex,
  distance,
  Grid,
  neighborOf,
  Orientation,
  pointToCube,
  rectangle,
} from "honeycomb-grid";

const [top, shifted, ...numbers] = process.argv.slice(2);
const [xRadius, yRadius, originX, originY] = numbers.map(Number);
const Hex = defineHex({
  orientation: top === "pointy" ? Orientation.POINTY : Orientation.FLAT,
  offset: shifted === "odd" ? -1 : 1,
  dimensions: { xRadius, yRadius },
  // honeycomb-grid subtracts its origin from a centre.
  origin: { x: -originX, y: -originY },
});

// Two of the eight points of its compass face a corner.
const { N, NE, E, SE, S, SW, W, NW } = Direction;
const directions = top === "pointy" ? [NE, E, SE, SW, W, NW] : [N, NE, SE, S, SW, NW];

const hexes = new Grid(Hex, rectangle({ start: { col: -5, row: -5 }, width: 11, height: 11 })).toArray();

const cells = hexes.map((hex) => ({
  col: hex.col,
  row: hex.row,
  q: hex.q,
  r: hex.r,
  centre: { x: hex.x, y: hex.y },
  corners: hex.corners,
  distances: hexes.map((other) => distance(Hex.settings, hex, other)),
  neighbors: directions.map((index) => {
    const { col, row } = neighborOf(hex, index);
    return { index, name: Direction[index], col, row };
  }),
}));

// Irrational strides spread the points evenly and keep them off the edges, where either cell is right.
const points = Array.from({ length: 4000 }, (_, i) => {
  const x = (((i * Math.SQRT2) % 1) - 0.5) * 20 * xRadius;
  const y = (((i * Math.PI) % 1) - 0.5) * 20 * yRadius;
  return { x, y, ...pointToCube(Hex.settings, { x, y }) };
});

console.log(JSON.stringify({ cells, points }));
