// How a grid looks on a screen.

import { oneOf, options } from "../check.js";
import { type Layout, layoutIndex } from "./cells.js";

const orientations = ["pointy", "flat"] as const;
const yAxes = ["down", "up"] as const;

export interface Grid {
  readonly orientation: (typeof orientations)[number];
  readonly layout: Layout;
  /** Which way y, and with it the row, grows on the screen. */
  readonly yAxis: (typeof yAxes)[number];
}

export function gridOf(grid: Grid): number[] {
  options(grid, "grid", ["orientation", "layout", "yAxis"]);
  return [
    oneOf(grid.orientation, "grid.orientation", orientations),
    layoutIndex(grid.layout, "grid.layout"),
    oneOf(grid.yAxis, "grid.yAxis", yAxes),
  ];
}
