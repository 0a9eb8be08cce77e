// What the chart paints on its canvas. The colours suit the map's picture, which is the same in every theme.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{finding: import("./audit.js").Finding, pixel: L.Point}} Marker */

const inkColour = "#14181f";

/**
 * An error is a disc and a note a diamond, so that colour is not all that tells them apart.
 * @param {Pen} pen
 * @param {string} severity
 * @param {L.Point} centre
 * @param {number} radius
 */
function traceMarker(pen, severity, { x, y }, radius) {
  pen.beginPath();
  if (severity === "error") {
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  } else {
    pen.moveTo(x - radius, y);
    pen.lineTo(x, y - radius);
    pen.lineTo(x + radius, y);
    pen.lineTo(x, y + radius);
  }
  pen.closePath();
}

/** Strokes the pen's path in a colour, over a wider dark line. @param {Pen} pen @param {string} variable Of CSS. */
function strokeOutlined(pen, variable) {
  pen.strokeStyle = inkColour;
  pen.lineWidth = 4.5;
  pen.stroke();
  pen.strokeStyle = getComputedStyle(pen.canvas).getPropertyValue(variable);
  pen.lineWidth = 2.5;
  pen.stroke();
}

/** @param {Pen} pen @param {Marker[]} markers */
export function paintMarkers(pen, markers) {
  const radius = markers.length > 2000 ? 3 : markers.length > 200 ? 4 : 6;
  pen.strokeStyle = inkColour;
  pen.lineWidth = radius / 4;
  for (const severity of ["note", "error"]) {
    pen.fillStyle = getComputedStyle(pen.canvas).getPropertyValue(`--${severity}-mark`);
    // A crowd is painted once for each square of a radius, which bounds the work by the screen's size.
    const painted = new Set();
    for (const { finding, pixel } of markers) {
      const square = Math.round(pixel.x / radius) * 65536 + Math.round(pixel.y / radius);
      if (finding.severity !== severity || painted.has(square)) continue;
      painted.add(square);
      traceMarker(pen, severity, pixel, radius);
      pen.fill();
      pen.stroke();
    }
  }
}

/** @param {Pen} pen @param {L.Point} pixel */
export function paintRing(pen, pixel) {
  traceMarker(pen, "error", pixel, 12);
  strokeOutlined(pen, "--ring");
}

/** @param {Pen} pen @param {L.Point[]} pixels @param {string} variable The colour's name in CSS. */
export function paintLine(pen, pixels, variable) {
  pen.beginPath();
  for (const { x, y } of pixels) pen.lineTo(x, y);
  strokeOutlined(pen, variable);
}

/**
 * Writes the names of the places that are large enough on the screen, unless an earlier name is in the way.
 * @param {Pen} pen
 * @param {{place: import("./audit.js").Place, pixel: L.Point}[]} labels The largest place first.
 * @param {number} pixelsPerYard
 */
export function paintPlaces(pen, labels, pixelsPerYard) {
  /** @type {L.Bounds[]} */
  const taken = [];
  Object.assign(pen, { textAlign: "center", lineWidth: 3, strokeStyle: "#fffd", fillStyle: inkColour });
  for (const { place, pixel } of labels) {
    if (place.yards * pixelsPerYard < (place.isZone ? 24 : 40)) continue;
    pen.font = `${place.isZone ? "bold 12px" : "11px"} system-ui, sans-serif`;
    const half = L.point(pen.measureText(place.name).width / 2 + 3, 8);
    const box = L.bounds(pixel.subtract(half), pixel.add(half));
    if (taken.some((other) => other.intersects(box))) continue;
    taken.push(box);
    pen.strokeText(place.name, pixel.x, pixel.y + 4);
    pen.fillText(place.name, pixel.x, pixel.y + 4);
  }
}
