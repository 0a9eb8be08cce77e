// The list of the rows that the audit could not judge.
import { audit, fileAndLine, rowOf } from "./audit.js";
import { byId, element, showFacts } from "./dom.js";
import { Filters } from "./filters.js";
import { VirtualList } from "./list.js";
import { searchable } from "./search.js";

/** @typedef {{reason: string, table: string, key: string, source: string, rules: string[]}} UncheckedRow */

/** @returns {UncheckedRow[]} */
function uncheckedRows() {
  return audit.unchecked.rows.map(([kind, key, line]) => {
    const { reason, table, file, rules } = audit.unchecked.kinds[kind];
    return { reason, table: table || "no table", key, source: fileAndLine(file, line), rules };
  });
}

/** @param {UncheckedRow} unchecked */
function uncheckedRow(unchecked) {
  const row = element("div", "", "row unchecked");
  row.append(
    element("span", rowOf(unchecked), "name"),
    element("span", unchecked.reason, "message"),
    element("span", unchecked.source.split(/[/\\]/).at(-1) ?? "", "origin"),
  );
  return row;
}

export class UncheckedPane {
  /** @param {() => void} onFilter */
  constructor(onFilter) {
    this.filters = new Filters(
      byId("unchecked-filters"),
      {
        items: uncheckedRows(),
        noun: "row",
        facets: [
          { name: "table", valueFor: ({ table }) => table },
          { name: "reason", valueFor: ({ reason }) => reason },
        ],
        describe: (row) => searchable([rowOf(row), row.reason, row.source, ...row.rules].join(" "), row.key),
      },
      onFilter,
    );
    this.list = new VirtualList(byId("unchecked-list"), uncheckedRow, (row) => this.#pick(row));
  }

  /** Lists the rows that pass the filters. */
  refresh() {
    this.list.show([{ items: this.filters.apply() }]);
    if (this.list.cursor < 0) showFacts("unchecked-facts", []);
  }

  /** @param {UncheckedRow} row */
  #pick(row) {
    showFacts("unchecked-facts", [
      ["Reason", row.reason],
      ["Not judged by", row.rules.join(", ") || "any rule"],
      ["Source", row.source],
    ]);
    this.list.select(row);
  }
}
