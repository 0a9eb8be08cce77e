import { pathOf } from "./audit.js";
import { paintLine, paintMarkers, paintPlaces, paintRing } from "./chart_painting.js";
import { Frame } from "./frame.js";

/** @typedef {import("./audit.js").Finding} Finding */
/** @typedef {import("./audit.js").Sheet} Sheet */

const reachPixels = 10;

/** In Leaflet's plane a sheet hangs from the origin, a unit to a yard. @param {number[]} point */
const toLatLng = ([across, down]) => L.latLng(-down, across);

/** A sheet's picture, with its findings and the names of its places on one canvas. */
export class Chart {
  /** @type {Sheet | undefined} */
  sheet;
  #frame = new Frame({ northWest: [1, 1], southEast: [0, 0] });
  /** @type {L.ImageOverlay | undefined} */
  #picture;
  /** @type {Finding[]} */
  #findings = [];
  /** @type {Finding | undefined} */
  #selected;
  /** The markers in sight. @type {import("./chart_painting.js").Marker[]} */
  #markers = [];
  #canvas = document.createElement("canvas");
  #drawPending = false;
  #map;

  /**
   * @param {HTMLElement} box
   * @param {(finding: Finding) => void} onPick
   * @param {(position?: number[], finding?: Finding) => void} onPoint Given nothing when the cursor leaves.
   */
  constructor(box, onPick, onPoint) {
    const map = L.map(box, {
      crs: L.CRS.Simple,
      minZoom: -7,
      maxZoom: 5,
      zoomSnap: 0,
      zoomAnimation: false,
      attributionControl: false,
      trackResize: false,
    }).setView([0, 0], 0);
    this.#map = map;
    box.append(this.#canvas);
    new ResizeObserver(() => map.invalidateSize({ animate: false })).observe(box);
    map.on("move zoom resize", () => this.#drawSoon());
    map.on("mouseout", () => onPoint());
    map.on("mousemove", (event) => {
      const { containerPoint, latlng } = /** @type {L.LeafletMouseEvent} */ (event);
      const [finding] = this.#near(containerPoint);
      box.classList.toggle("over-marker", finding !== undefined);
      if (this.sheet) onPoint(finding?.at ?? this.#frame.toGame([latlng.lng, -latlng.lat]), finding);
    });
    map.on("click", (event) => {
      // Clicking again steps through markers that lie on each other.
      const near = this.#near(/** @type {L.LeafletMouseEvent} */ (event).containerPoint);
      const current = this.#selected ? near.indexOf(this.#selected) : -1;
      if (near.length > 0) onPick(near[(current + 1) % near.length]);
    });
  }

  /** Shows a whole sheet, or no map at all. @param {Sheet} [sheet] */
  open(sheet) {
    if (sheet !== this.sheet) {
      this.sheet = sheet;
      this.#picture?.remove();
      if (sheet) this.#frame = new Frame(sheet);
      if (sheet?.image)
        this.#picture = L.imageOverlay(sheet.image, this.#bounds, { alt: sheet.title }).addTo(this.#map);
    }
    this.#map.invalidateSize({ pan: false });
    this.#map.fitBounds(this.#bounds, { animate: false, padding: [12, 12] });
    this.#drawSoon();
  }

  /** Findings on other maps are not drawn. @param {Finding[]} findings */
  show(findings) {
    this.#findings = findings;
    this.#drawSoon();
  }

  /** Rings a finding's marker, keeps the marker in sight, and draws the finding's path. @param {Finding} [finding] */
  select(finding) {
    this.#selected = finding;
    if (finding?.at && this.#isOnSheet(finding)) {
      this.#map.invalidateSize({ pan: false });
      this.#map.panInside(toLatLng(this.#frame.toPlane(finding.at)), { animate: false, padding: [20, 20] });
    }
    this.#drawSoon();
  }

  /** Moves to a position, and zooms in as far as the picture stays sharp, up to a yard a pixel. @param {number[]} position */
  centreOn(position) {
    const sharpest = -Math.log2(Math.max(this.sheet?.yardsPerPixel ?? 1, 1));
    this.#map.invalidateSize({ pan: false });
    this.#map.setView(toLatLng(this.#frame.toPlane(position)), Math.max(this.#map.getZoom(), sharpest), {
      animate: false,
    });
  }

  get #bounds() {
    return L.latLngBounds([0, 0], toLatLng([this.#frame.width, this.#frame.height]));
  }

  /** @param {Finding} finding */
  #isOnSheet({ map }) {
    return map !== undefined && map === this.sheet?.id;
  }

  /** @param {number[]} position */
  #pixelOf(position) {
    return this.#map.latLngToContainerPoint(toLatLng(this.#frame.toPlane(position)));
  }

  /** The findings within reach of a pixel, the nearest first. @param {L.Point} target */
  #near(target) {
    return this.#markers
      .filter(({ pixel }) => pixel.distanceTo(target) <= reachPixels)
      .sort((a, b) => a.pixel.distanceTo(target) - b.pixel.distanceTo(target))
      .map(({ finding }) => finding);
  }

  #drawSoon() {
    if (this.#drawPending) return;
    this.#drawPending = true;
    requestAnimationFrame(() => {
      this.#drawPending = false;
      this.#draw();
    });
  }

  #draw() {
    const size = this.#map.getSize();
    const sight = L.bounds([-reachPixels, -reachPixels], size.add([reachPixels, reachPixels]));
    this.#markers = [];
    for (const finding of this.#findings) {
      const pixel = finding.at && this.#isOnSheet(finding) ? this.#pixelOf(finding.at) : undefined;
      if (pixel && sight.contains(pixel)) this.#markers.push({ finding, pixel });
    }
    const labels = (this.sheet?.places ?? [])
      .map((place) => ({ place, pixel: this.#pixelOf(place.at) }))
      .filter(({ pixel }) => sight.contains(pixel));

    this.#canvas.width = size.x * devicePixelRatio;
    this.#canvas.height = size.y * devicePixelRatio;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
    const selected = this.#selected && this.#isOnSheet(this.#selected) ? this.#selected : undefined;
    const pixelsOf = (/** @type {number[][]} */ positions) => positions.map((at) => this.#pixelOf(at));
    paintPlaces(pen, labels, 2 ** this.#map.getZoom());
    if (selected) paintLine(pen, pixelsOf(pathOf(selected)), "--path");
    if (selected?.leg) paintLine(pen, pixelsOf(selected.leg), "--leg");
    paintMarkers(pen, this.#markers);
    if (selected?.at) paintRing(pen, this.#pixelOf(selected.at));
  }
}
