// The chart, with the choice of its map and the readout of coordinates.
import { audit, positionText, sheetOf, titleOf } from "./audit.js";
import { Chart } from "./chart.js";
import { byId, field, showText } from "./dom.js";
import { Frame } from "./frame.js";

/** @typedef {import("./audit.js").Finding} Finding */

export class MapPane {
  #chart;
  /** @type {Finding | undefined} */
  #selected;

  /** @param {(finding: Finding) => void} onPick */
  constructor(onPick) {
    this.#chart = new Chart(byId("chart"), onPick, (position, finding) =>
      this.#showReadout(position, finding),
    );
    byId("sheet").append(...audit.maps.map(({ title }, index) => new Option(title, String(index))));
    byId("sheet").hidden = audit.maps.length === 0;
    byId("sheet").addEventListener("change", () => this.#open(audit.maps[Number(field("sheet").value)]));
    this.#open(audit.maps[0]);
  }

  /**
   * Shows the markers of these findings.
   * @param {Finding[]} findings
   * @param {boolean} follows Whether to leave a map that has none of the findings.
   */
  show(findings, follows) {
    this.#chart.show(findings);
    if (!follows || findings.some((finding) => sheetOf(finding) === this.#chart.sheet)) return;
    const first = findings.find(sheetOf);
    if (first) this.#open(sheetOf(first));
  }

  /** @param {Finding} [finding] @param {boolean} [centres] Whether to move the map to the finding. */
  select(finding, centres = false) {
    this.#selected = finding;
    if (finding && (sheetOf(finding) !== this.#chart.sheet || !finding.at)) this.#open(sheetOf(finding));
    if (!finding && !this.#chart.sheet) this.#open(audit.maps[0]);
    if (finding?.at && centres) this.#chart.centreOn(finding.at);
    this.#chart.select(finding);
    this.#showCaptions();
  }

  /** @param {import("./audit.js").Sheet} [sheet] */
  #open(sheet) {
    this.#chart.open(sheet);
    field("sheet").value = sheet ? String(audit.maps.indexOf(sheet)) : "";
    this.#showCaptions();
  }

  #showCaptions() {
    this.#showReadout();
    showText("problem", [this.#selectionRemark(), this.#chart.sheet?.problem].filter(Boolean).join(" "));
  }

  #selectionRemark() {
    const { sheet } = this.#chart;
    const finding = this.#selected;
    if (!finding) return sheet ? "" : "No finding has a map to show.";
    if (!finding.at) return "This finding has no marker.";
    const isBeyond = sheet?.image && sheet === sheetOf(finding) && !new Frame(sheet).holds(finding.at);
    return isBeyond ? "This finding lies beyond the map's picture." : "";
  }

  /** Shows what the cursor points at, or else the selected finding. @param {number[]} [position] @param {Finding} [pointed] */
  #showReadout(position, pointed) {
    const isSelectedShown = this.#selected && sheetOf(this.#selected) === this.#chart.sheet;
    const finding = position ? pointed : isSelectedShown ? this.#selected : undefined;
    byId("cursor-numbers").textContent = positionText(finding?.at ?? position ?? [], finding ? 2 : 1);
    byId("cursor-name").textContent = finding?.at ? titleOf(finding) : "";
    byId("cursor").hidden = !(finding?.at ?? position);
  }
}
