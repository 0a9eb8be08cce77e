// The search box: words match anywhere in a row's text, and numbers match whole ids.

/**
 * @typedef {object} Searchable
 * @property {string} text In lower case.
 * @property {string[]} ids Such as "guid:12", "id:12" and ":12", which a search for the bare number finds.
 */

/**
 * @param {string} text
 * @param {string} key Such as "id 5, point 2".
 * @param {number} [entry]
 * @returns {Searchable}
 */
export function searchable(text, key, entry) {
  const ids = entry === undefined ? [] : [`entry:${entry}`, `:${entry}`];
  for (const [, column, value] of key.toLowerCase().matchAll(/([^\s,]+) (-?\d+)/g)) {
    ids.push(`${column}:${value}`, `:${value}`);
    if (!key.includes(",")) ids.push(`id:${value}`);
  }
  return { text: text.toLowerCase(), ids };
}

/** The names that can stand before a number in a search. @param {Searchable[]} rows */
export function idNames(rows) {
  const names = new Set(["guid", "entry", "id"]);
  for (const { ids } of rows) for (const id of ids) names.add(id.slice(0, id.lastIndexOf(":")));
  return names;
}

/**
 * Reads a search such as "wolf 299", "entry:299", "guid = 12" or "guid 12". A row must match every term.
 * @param {string} query
 * @param {Set<string>} names
 * @returns {(row: Searchable) => boolean}
 */
export function parseSearch(query, names) {
  /** @type {string[]} */
  const ids = [];
  const rest = query
    .toLowerCase()
    .replace(/(?<!\S)(?:([a-z_]\w*)(?:\s*[:=]\s*|\s+))?(-?\d+),?(?!\S)/g, (whole, name, digits) => {
      const isNamed = names.has(name);
      if (name && !isNamed && /[:=]/.test(whole)) return whole;
      ids.push(`${isNamed ? name : ""}:${BigInt(digits)}`);
      return isNamed ? "" : (name ?? "");
    });
  const words = rest.split(/\s+/).filter(Boolean);
  return (row) => ids.every((id) => row.ids.includes(id)) && words.every((word) => row.text.includes(word));
}
