// The list of findings, with its filters and the buttons that mark all that it shows.
import { audit, rowOf, sheetOf, sourceOf, titleOf, zoneOf } from "./audit.js";
import { byId, counted, element, field, notify } from "./dom.js";
import { Filters } from "./filters.js";
import { arranged } from "./grouping.js";
import { VirtualList } from "./list.js";
import { canMark, markOf, setMarks } from "./marks.js";
import { searchable } from "./search.js";

/** @typedef {import("./audit.js").Finding} Finding */

const markLabels = { fix: "to fix", accept: "accepted" };

/** @type {import("./filters.js").Facet<Finding>[]} */
const findingFacets = [
  { name: "severity", valueFor: ({ severity }) => severity },
  { name: "rule", valueFor: ({ rule }) => rule },
  { name: "table", valueFor: ({ table }) => table || "no table" },
  {
    name: "map",
    valueFor: ({ map }) => String(map ?? "none"),
    labels: new Map(audit.maps.map(({ id, title }) => [String(id), title])).set("none", "No map"),
  },
  { name: "zone", valueFor: zoneOf },
  {
    name: "state",
    valueFor: (finding) => markOf(finding) ?? (finding.sql ? "fixable" : "unfixable"),
    labels: new Map([
      ["fixable", "Unmarked, has a fix"],
      ["unfixable", "Unmarked, no fix"],
      ["fix", "Marked to fix"],
      ["accept", "Accepted"],
    ]),
  },
];

/** @param {Finding} f */
function describeFinding(f) {
  const words = [f.name, rowOf(f), f.rule, f.message, sourceOf(f), sheetOf(f)?.title, f.zone, f.area];
  return searchable(words.join(" "), f.key, f.entry);
}

/** @param {Finding} finding */
function findingRow(finding) {
  const mark = markOf(finding);
  const state = mark ? markLabels[mark] : finding.sql ? "has a fix" : "no fix";
  const badge = element("span", state, `badge ${mark ?? (finding.sql ? "fixable" : "")}`);
  badge.title = finding.whyNoFix ? `No fix: ${finding.whyNoFix}` : "";
  const row = element("div", "", `row ${finding.severity}`);
  row.append(
    element("span", titleOf(finding), "name"),
    element("span", finding.rule, "rule"),
    element("span", finding.message, "message"),
    element("span", `${rowOf(finding)} · ${zoneOf(finding)}`, "origin"),
    badge,
  );
  return row;
}

export class FindingsPane {
  /** @param {() => void} onFilter @param {(finding: Finding) => void} onPick */
  constructor(onFilter, onPick) {
    this.filters = new Filters(
      byId("filters"),
      { items: audit.findings, noun: "finding", facets: findingFacets, describe: describeFinding },
      onFilter,
    );
    this.list = new VirtualList(byId("list"), findingRow, onPick);
    byId("fix-all").addEventListener("click", () => this.#markUnmarked("fix"));
    byId("accept-all").addEventListener("click", () => this.#markUnmarked("accept"));
    byId("unmark-all").addEventListener("click", () => this.#unmark());
  }

  /** Lists the findings that pass the filters. */
  refresh(keepsScroll = false) {
    this.list.show(arranged(this.filters.apply(), field("sort").value, field("group").value), keepsScroll);
  }

  /** Marks that were set earlier stay as they are. @param {import("./marks.js").Mark} mark */
  #markUnmarked(mark) {
    const unmarked = this.list.items.filter((finding) => !markOf(finding));
    const able = unmarked.filter((finding) => canMark(finding, mark));
    const left = unmarked.length - able.length;
    const rest = left > 0 ? ` Left ${counted(left, "finding")} with no fix.` : "";
    notify(`Marked ${counted(able.length, "finding")} to ${mark}.${rest}`);
    setMarks(able, mark);
  }

  #unmark() {
    const marked = this.list.items.filter(markOf);
    if (marked.length > 0 && !confirm(`Take away ${counted(marked.length, "mark")}?`)) return;
    notify(`Took away ${counted(marked.length, "mark")}.`);
    setMarks(marked);
  }
}
