// The panel that shows one finding.
import { audit, fixOf, positionText, rowOf, sheetOf, sourceOf } from "./audit.js";
import { drawCloseUp, viewLetters } from "./close_up.js";
import { byId, element, showFacts, showText } from "./dom.js";
import { canMark, markOf } from "./marks.js";
import { drawSideView } from "./side_view.js";

/** @typedef {import("./audit.js").Finding} Finding */

/** @param {Finding} finding */
const closeUpOf = ({ sounding }) =>
  sounding?.closeUp === undefined ? undefined : audit.closeUps[sounding.closeUp];

/** @param {Finding} finding */
function factsOf(finding) {
  const { entry, name, at, leg, related, sounding } = finding;
  const floors = sounding?.floors?.map((z) => z.toFixed(2) + (z === sounding.terrain ? " (terrain)" : ""));
  return [
    ["Map", sheetOf(finding)?.title],
    ["Zone", finding.zone],
    ["Area", finding.area],
    ["Template", entry === undefined ? undefined : `${name} (entry ${entry})`.trim()],
    ["Position", at && positionText(at)],
    ["Floors here", floors && (floors.join(", ") || "none")],
    ["Liquid", sounding?.liquid && `${sounding.liquid.kind} at ${sounding.liquid.z.toFixed(2)}`],
    ["Leg from", leg && positionText(leg[0])],
    ["Related", related?.map((position) => positionText(position)).join("; ")],
  ];
}

/** @param {Finding} finding */
function pictureProblem(finding) {
  const { at, sounding } = finding;
  const closeUp = closeUpOf(finding);
  const leftOut = "left out to keep the page small. Audit this zone alone to see all its pictures.";
  if (!at) return "This finding has no place on a map, so it has no picture.";
  if (!sounding) return `The pictures are ${leftOut}`;
  const fromAbove = sounding.views && !closeUp ? `The view from above is ${leftOut}` : closeUp?.problem;
  const problems = [...new Set([sounding.problem, fromAbove])].filter(Boolean);
  if (problems.length === 0 && closeUp && !closeUp.image)
    return "The view from above is empty, because the map has no floor at or under the row's storey here.";
  return problems.join(" ");
}

/** @param {Finding} finding @returns {{title: string, draw: (side: number) => Element}[]} */
function picturesOf(finding) {
  const { at, sounding } = finding;
  const closeUp = closeUpOf(finding);
  if (!at) return [];
  const sideViews = (sounding?.views ?? []).map((view, i) => ({
    title: `${viewLetters[i]}: ${view.title}`,
    draw: (/** @type {number} */ side) => drawSideView(finding, at[2], view, side),
  }));
  if (!closeUp) return sideViews;
  const title = closeUp.cut === undefined ? "From above" : `From above, cut at z ${closeUp.cut.toFixed(1)}`;
  return [{ title, draw: (side) => drawCloseUp(finding, at, closeUp, side) }, ...sideViews];
}

export class DetailPane {
  /** @type {Finding | undefined} */
  #finding;
  /** The index of the picture that fills the panel's width, or -1. */
  #enlarged = -1;

  constructor() {
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.#drawPictures());
      width = contentRect.width;
    }).observe(byId("detail"));
  }

  /** @param {Finding} [finding] None closes the panel. */
  show(finding) {
    this.#finding = finding;
    byId("detail").hidden = !finding;
    if (!finding) return;
    byId("detail").className = finding.severity;
    showText("detail-rule", `${finding.severity}: ${finding.rule}`);
    showText("detail-name", finding.name);
    showText("detail-row", rowOf(finding));
    showText("detail-message", finding.message);
    showText("detail-summary", `${finding.rule}: ${audit.rules[finding.rule]}`);
    showText("picture-problem", pictureProblem(finding));
    showText("no-fix", finding.whyNoFix && `No fix: ${finding.whyNoFix}.`);
    showFacts("facts", factsOf(finding));
    for (const [part, text] of Object.entries({
      source: sourceOf(finding),
      go: finding.go,
      fix: fixOf(finding),
    })) {
      byId(part).textContent = text ?? "";
      byId(part).parentElement?.toggleAttribute("hidden", !text);
    }
    byId("legend-cut").hidden = closeUpOf(finding)?.cut === undefined;
    byId("legend-path").hidden = finding.path === undefined;
    byId("legend-leg").hidden = finding.leg === undefined;
    this.showMark();
    this.#drawPictures();
  }

  showMark() {
    if (!this.#finding) return;
    for (const mark of /** @type {const} */ (["fix", "accept"])) {
      byId(`mark-${mark}`).setAttribute("aria-pressed", String(markOf(this.#finding) === mark));
      byId(`mark-${mark}`).setAttribute("aria-disabled", String(!canMark(this.#finding, mark)));
    }
  }

  #drawPictures() {
    const pictures = this.#finding ? picturesOf(this.#finding) : [];
    const figures = pictures.map(({ title }, i) => {
      const figure = element("figure", "", i === this.#enlarged ? "enlarged" : "");
      figure.append(element("figcaption", title));
      figure.addEventListener("click", () => this.#toggleEnlarged(i));
      return figure;
    });
    const { scrollTop } = byId("detail");
    byId("pictures").replaceChildren(...figures);
    byId("legend").hidden = pictures.length === 0;
    // Each picture is drawn for its size on the screen, so that text keeps one size.
    const sides = figures.map(({ clientWidth }) => clientWidth);
    for (const [i, figure] of figures.entries()) figure.append(pictures[i].draw(Math.max(sides[i], 100)));
    byId("detail").scrollTop = scrollTop;
  }

  /** @param {number} index */
  #toggleEnlarged(index) {
    this.#enlarged = this.#enlarged === index ? -1 : index;
    this.#drawPictures();
    byId("pictures").children[index].scrollIntoView({ block: "nearest" });
  }
}
