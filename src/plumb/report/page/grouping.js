// The order of the list of findings. Errors come first, in the whole list or in each group.
import { titleOf, zoneOf } from "./audit.js";
import { counted } from "./dom.js";

/** @typedef {import("./audit.js").Finding} Finding */

/** @param {Finding} finding */
const yardsFromFloor = ({ at, floor }) => (at && floor !== undefined ? Math.abs(at[2] - floor) : -1);
const collator = new Intl.Collator("en", { numeric: true });

/** Findings that compare equal stay in the order of their files. @type {Record<string, (a: Finding, b: Finding) => number>} */
const orders = {
  "": () => 0,
  distance: (a, b) => yardsFromFloor(b) - yardsFromFloor(a),
  name: (a, b) => collator.compare(titleOf(a), titleOf(b)),
  zone: (a, b) => collator.compare(zoneOf(a), zoneOf(b)),
};

/**
 * `key` says which group a finding is in, and `title` names a group by its first finding. The group whose key is
 * undefined comes last.
 * @type {Record<string, {key: (finding: Finding) => unknown, title: (finding: Finding) => string}>}
 */
const groupings = {
  zone: { key: zoneOf, title: zoneOf },
  cluster: {
    key: ({ cluster }) => cluster,
    title: (finding) =>
      finding.cluster ? `Cluster ${finding.cluster}, ${finding.area ?? zoneOf(finding)}` : "In no cluster",
  },
  rule: { key: ({ rule }) => rule, title: ({ rule }) => rule },
  name: { key: ({ name }) => name || undefined, title: ({ name }) => name || "No name" },
};

/** @param {Finding} finding */
const isError = ({ severity }) => severity === "error";

/**
 * @param {Finding[]} findings
 * @param {string} order A key of `orders`.
 * @param {string} grouping A key of `groupings`, or empty.
 * @returns {import("./list.js").Group<Finding>[]} The group with the most errors first.
 */
export function arranged(findings, order, grouping) {
  const sorted = [...findings].sort((a, b) => Number(isError(b)) - Number(isError(a)) || orders[order](a, b));
  if (!grouping) return [{ items: sorted }];

  const { key, title } = groupings[grouping];
  /** @type {Map<unknown, Finding[]>} */
  const groups = new Map();
  for (const finding of sorted) {
    if (!groups.get(key(finding))?.push(finding)) groups.set(key(finding), [finding]);
  }
  return [...groups]
    .map(([name, items]) => ({ items, isRest: name === undefined, errors: items.filter(isError).length }))
    .sort(
      (a, b) => Number(a.isRest) - Number(b.isRest) || b.errors - a.errors || b.items.length - a.items.length,
    )
    .map(({ items, errors }) => ({
      items,
      title: title(items[0]),
      tally: `${counted(errors, "error")}, ${counted(items.length - errors, "note")}`,
    }));
}
