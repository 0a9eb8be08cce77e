// A finding from above, at its own storey.
import { audit, pathOf, titleOf } from "./audit.js";
import {
  blankDrawing,
  caption,
  dot,
  findingMark,
  legArrow,
  polylines,
  scaleBar,
  sectionPoints,
  shape,
} from "./drawing.js";
import { Frame } from "./frame.js";

/** @typedef {import("./audit.js").Finding} Finding */
/** @typedef {(position: number[]) => number[]} ToPixel */

/** The letters by which a close-up refers to the side views. */
export const viewLetters = ["A", "B"];

/** Where the side views cut. Each letter stands at its view's left end. @param {Finding} finding @param {ToPixel} toPixel */
function cutLines(finding, toPixel) {
  return (finding.sounding?.views ?? []).flatMap(({ ends }, i) => {
    const [left, right] = ends.map(toPixel);
    return [
      polylines("cut", [[left, right]]),
      caption(viewLetters[i], [left[0], left[1] + 4], "middle letter"),
    ];
  });
}

/** @param {Finding} finding @param {ToPixel} toPixel */
function pathLines(finding, toPixel) {
  const points = pathOf(finding).map(toPixel);
  if (points.length === 0) return [];
  return [
    polylines("halo", [points]),
    polylines("path", [points]),
    ...points.map((point) => dot("path-point", point, 2.5)),
  ];
}

/** The other findings that share the close-up, and so the storey. @param {Finding} finding @param {ToPixel} toPixel */
function neighbourMarks(finding, toPixel) {
  return audit.findings.flatMap((other) => {
    if (other === finding || !other.at || other.sounding?.closeUp !== finding.sounding?.closeUp) return [];
    const mark = findingMark(other.severity, toPixel(other.at), 3, "neighbour");
    mark.append(Object.assign(shape("title", ""), { textContent: `${titleOf(other)}: ${other.rule}` }));
    return mark;
  });
}

/**
 * @param {Finding} finding
 * @param {number[]} at The finding's position.
 * @param {import("./audit.js").CloseUp} closeUp
 * @param {number} side In pixels.
 */
export function drawCloseUp(finding, at, closeUp, side) {
  const frame = new Frame(closeUp);
  const scale = side / frame.width;
  /** @type {ToPixel} */
  const toPixel = (position) => frame.toPlane(position).map((yards) => yards * scale);
  const walls = Object.values(closeUp.walls ?? {})
    .flat()
    .map((moves) =>
      sectionPoints(moves).map(([right, up]) => [side / 2 + right * scale, side / 2 - up * scale]),
    );

  const drawing = blankDrawing(side, "The finding from above");
  drawing.classList.add("above");
  if (closeUp.image) drawing.append(shape("image", "", { href: closeUp.image, width: side, height: side }));
  drawing.append(polylines("walls", walls), ...cutLines(finding, toPixel), ...pathLines(finding, toPixel));
  drawing.append(...neighbourMarks(finding, toPixel));
  if (finding.leg) drawing.append(legArrow(finding.leg.map(toPixel)));
  for (const related of finding.related ?? []) drawing.append(dot("related", toPixel(related), 9));
  drawing.append(
    findingMark(finding.severity, toPixel(at), 5, "subject"),
    scaleBar(side, scale),
    caption("N ↑", [8, 17]),
  );
  return drawing;
}
