// The SVG shapes that close-ups and side views share. A point is in pixels, across and down.
import { audit } from "./audit.js";

/** @param {string} tag @param {string} className @param {Record<string, string | number>} attributes */
export function shape(tag, className, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ ...attributes, class: className }))
    made.setAttribute(name, String(value));
  return made;
}

/** @param {number} side @param {string} description */
export const blankDrawing = (side, description) =>
  shape("svg", "", { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": description });

/** @param {string} className @param {number[][][]} lines */
export function polylines(className, lines) {
  const path = (/** @type {number[][]} */ points) =>
    `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  return shape("path", className, {
    d: lines
      .filter(({ length }) => length > 0)
      .map(path)
      .join(""),
  });
}

/** @param {string} text @param {number[]} point */
export function caption(text, [x, y], className = "") {
  return Object.assign(shape("text", className, { x, y }), { textContent: text });
}

/** @param {string} className @param {number[]} point @param {number} r */
export const dot = (className, [cx, cy], r) => shape("circle", className, { cx, cy, r });

/** An error is a disc and a note a diamond. @param {string} severity @param {number[]} point @param {number} r */
export function findingMark(severity, [x, y], r, className = "") {
  const classes = `mark ${severity} ${className}`;
  if (severity === "error") return dot(classes, [x, y], r);
  const tip = 1.25 * r;
  return shape("path", classes, { d: `M${x - tip} ${y}L${x} ${y - tip}L${x + tip} ${y}L${x} ${y + tip}Z` });
}

/** An arrow along a leg, from a dot at its start. @param {number[][]} ends */
export function legArrow([from, to]) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const back = (/** @type {number} */ pixels, turn = 0) => [
    to[0] - pixels * Math.cos(angle + turn),
    to[1] - pixels * Math.sin(angle + turn),
  ];
  const lines = [
    [from, to],
    [back(16, 0.35), back(6), back(16, -0.35)],
  ];
  const arrow = shape("g", "");
  arrow.append(polylines("halo", lines), polylines("leg", lines), dot("leg-start", from, 4));
  return arrow;
}

/** The largest of 1, 2 and 5 times a power of ten that is at most `limit`. @param {number} limit */
export function roundLength(limit) {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((factor) => factor * power <= limit) ?? 1);
}

/** A bar at the bottom right corner. @param {number} side @param {number} pixelsPerYard */
export function scaleBar(side, pixelsPerYard) {
  const yards = roundLength(side / 3 / pixelsPerYard);
  const [left, right, y] = [side - 10 - yards * pixelsPerYard, side - 10, side - 9];
  const lines = [
    [
      [left, y - 4],
      [left, y],
      [right, y],
      [right, y - 4],
    ],
  ];
  const bar = shape("g", "scale");
  bar.append(
    polylines("halo", lines),
    polylines("bar", lines),
    caption(`${yards} yd`, [(left + right) / 2, y - 5], "middle"),
  );
  return bar;
}

/** The points of a section's polyline, in yards right and up from the section's centre. @param {number[]} moves */
export function sectionPoints(moves) {
  const points = [];
  let [right, up] = [0, 0];
  for (let i = 0; i < moves.length; i += 2) {
    [right, up] = [right + moves[i], up + moves[i + 1]];
    points.push([right * audit.sectionStep, up * audit.sectionStep]);
  }
  return points;
}
