// The data that internal/page_*.cpp writes into the page. A position is the game's x, y and z, in yards.
import { byId } from "./dom.js";

/**
 * Polylines by their look, such as "terrain" or "building-wall". A polyline is pairs of moves right and up, in
 * units of `sectionStep`. The first move starts from the section's centre.
 * @typedef {Record<string, number[][]>} Lines
 */

/**
 * A rectangle of a map, from above.
 * @typedef {object} Picture
 * @property {number[]} northWest
 * @property {number[]} southEast
 * @property {string} [image] A data URI.
 * @property {number} [yardsPerPixel]
 * @property {string} [problem] Why there is no image, or which of its tiles are damaged.
 */

/** @typedef {{name: string, at: number[], yards: number, isZone: boolean}} Place */
/** @typedef {Picture & {id?: number, title: string, places?: Place[]}} Sheet One map. */
/** @typedef {Picture & {cut?: number, walls?: Lines}} CloseUp Nothing above the height `cut` is drawn. */

/**
 * An upright section. Distances to the right are from its centre.
 * @typedef {object} SideView
 * @property {string} title
 * @property {number} z The height of the centre.
 * @property {number[]} reach Yards from the centre to a side, and to the top.
 * @property {number[][]} ends Where the left and the right end are on the map.
 * @property {number} row How far to the right the row is.
 * @property {number[]} [leg] How far to the right the leg's ends are.
 * @property {Lines} lines
 */

/**
 * What the world holds at a finding.
 * @typedef {object} Sounding
 * @property {number[]} [floors] The highest first.
 * @property {number} [terrain]
 * @property {{kind: string, z: number}} [liquid]
 * @property {SideView[]} [views]
 * @property {number} [closeUp] An index of `closeUps`. Absent if the page had no room for the close-up.
 * @property {string} [problem] Why a picture is empty, or may lack something.
 */

/**
 * @typedef {object} Finding
 * @property {string} rule
 * @property {"error" | "note"} severity
 * @property {string} table
 * @property {string} key Such as "guid 14172".
 * @property {string} name
 * @property {string} message
 * @property {number} file An index of `files`.
 * @property {number} line
 * @property {number} [entry]
 * @property {number} [map]
 * @property {string} [zone]
 * @property {string} [area]
 * @property {number} [cluster]
 * @property {string} [go]
 * @property {number[]} [at] The position, if that is on the map's grid.
 * @property {number} [floor] The height of the nearest floor.
 * @property {number} [proposed] The height that the row should have.
 * @property {number[][]} [leg]
 * @property {number[][]} [related]
 * @property {number} [path] An index of `paths`.
 * @property {string} [sql] The finding's part of a file of fixes: comments, then a line with the `UPDATE`.
 * @property {string} [whyNoFix] Set if `sql` is not.
 * @property {Sounding} [sounding] Absent if the page had no room for it.
 */

/** @typedef {[text: string, finding: number | null, afterFix?: number]} BaselineLine See internal/baseline_parts.h. */
/** @typedef {{reason: string, table: string, file: string, rules: string[]}} UncheckedKind */

/**
 * @typedef {object} AuditData
 * @property {string} identity The same for two pages only if they hold the same audit.
 * @property {boolean} audited
 * @property {boolean} synthetic
 * @property {string} scope What the audit was narrowed to. Empty for a whole audit.
 * @property {number} accepted
 * @property {number} checked
 * @property {number} outsideView
 * @property {{kinds: UncheckedKind[], rows: [kind: number, key: string, line: number][]}} unchecked
 * @property {{name: string, reason: string}[]} gaps The tables that were not read, and the rules that did not run.
 * @property {Record<string, string>} rules Each rule's summary.
 * @property {Finding[]} findings
 * @property {string[]} files
 * @property {number[][][]} paths
 * @property {Sheet[]} maps
 * @property {CloseUp[]} closeUps
 * @property {number} sectionStep
 * @property {string} sqlHead
 * @property {{head: string, separator: string, tail: string, lines: BaselineLine[]}} baseline
 */

/** @type {AuditData} */
export const audit = JSON.parse(byId("data").textContent ?? "");

const sheetsById = new Map(audit.maps.map((sheet) => [sheet.id, sheet]));

/** @param {Finding} finding */
export const sheetOf = ({ map }) => (map === undefined ? undefined : sheetsById.get(map));

/** @param {{table: string, key: string}} row */
export const rowOf = ({ table, key }) => `${table} ${key}`.trim();

/** @param {Finding} finding */
export const titleOf = (finding) => finding.name || rowOf(finding);

/** @param {Finding} finding */
export const zoneOf = (finding) => finding.zone ?? sheetOf(finding)?.title ?? "No map";

/** @param {string} file @param {number} line 0 for a source with no lines. */
export const fileAndLine = (file, line) => (line > 0 ? `${file}:${line}` : file);

/** @param {Finding} finding */
export const sourceOf = ({ file, line }) => fileAndLine(audit.files[file], line);

/** The `UPDATE` alone. @param {Finding} finding */
export const fixOf = ({ sql }) => sql?.trimEnd().split("\n").at(-1);

/** @param {Finding} finding */
export const pathOf = ({ path }) => (path === undefined ? [] : audit.paths[path]);

/** @param {number[]} position */
export const positionText = (position, digits = 2) =>
  position.map((value, axis) => `${"xyz"[axis]}\u00a0${value.toFixed(digits)}`).join("  ");
