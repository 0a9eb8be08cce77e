import { counted, withCommas } from "./dom.js";
import { idNames, parseSearch } from "./search.js";

/**
 * A drop-down list that narrows the items.
 * @template Item
 * @typedef {object} Facet
 * @property {string} name The name of its `select` in the form.
 * @property {(item: Item) => string} valueFor
 * @property {Map<string, string>} [labels] Values in the order to list them, and the text for each.
 */

/**
 * A form with a search box named "q" and a drop-down list for each facet.
 * @template Item
 */
export class Filters {
  #form;
  #items;
  #noun;
  #facets;
  #describe;
  /** Made at the first search. @type {{rows: import("./search.js").Searchable[], names: Set<string>} | undefined} */
  #index;

  /**
   * @param {HTMLElement} form
   * @param {{items: Item[], noun: string, facets: Facet<Item>[], describe: (item: Item) => import("./search.js").Searchable}} subject
   * @param {() => void} onChange
   */
  constructor(form, { items, noun, facets, describe }, onChange) {
    this.#form = /** @type {HTMLFormElement} */ (form);
    this.#items = items;
    this.#noun = noun;
    this.#describe = describe;
    this.#facets = facets.map((facet) => ({ ...facet, select: this.#fill(facet) }));
    form.addEventListener("input", onChange);
    form.addEventListener("submit", (event) => event.preventDefault());
    this.#control("clear").addEventListener("click", () => {
      this.clear();
      onChange();
      this.searchBox.focus();
    });
  }

  get searchBox() {
    return this.#control("q");
  }

  get isNarrowed() {
    return this.searchBox.value !== "" || this.#facets.some(({ select }) => select.value !== "");
  }

  clear() {
    this.searchBox.value = "";
    for (const { select } of this.#facets) select.value = "";
  }

  /** The form's fields that are set. */
  get settings() {
    return new URLSearchParams(
      this.#fields.filter(({ value }) => value).map(({ name, value }) => [name, value]),
    );
  }

  /** Sets the form's fields. Returns the settings that it has no field or no choice for. @param {URLSearchParams} settings */
  restore(settings) {
    for (const control of this.#fields) {
      const wanted = settings.get(control.name) ?? "";
      control.value = wanted;
      if (control.value !== wanted) control.value = "";
    }
    const applied = this.settings;
    return [...settings].filter(([name, value]) => value !== "" && applied.get(name) !== value);
  }

  /** Returns the items that pass. Each choice is labelled with how many items would pass if it were chosen. */
  apply() {
    const tallies = this.#facets.map((facet) => ({ facet, chosen: facet.select.value, counts: new Map() }));
    const passing = this.#searched().filter((item) => {
      const values = tallies.map(({ facet }) => facet.valueFor(item));
      const failed = tallies.filter(({ chosen }, i) => chosen !== "" && chosen !== values[i]);
      tallies.forEach((tally, i) => {
        if (failed.every((other) => other === tally))
          tally.counts.set(values[i], (tally.counts.get(values[i]) ?? 0) + 1);
      });
      return failed.length === 0;
    });
    for (const { facet, chosen, counts } of tallies) {
      for (const option of [...facet.select.options].slice(1)) {
        const count = counts.get(option.value) ?? 0;
        option.text = `${facet.labels?.get(option.value) ?? option.value} · ${withCommas(count)}`;
        option.hidden = count === 0 && option.value !== chosen;
      }
      facet.select.classList.toggle("chosen", chosen !== "");
    }
    const all = counted(this.#items.length, this.#noun);
    this.#control("count").value = this.isNarrowed ? `${withCommas(passing.length)} of ${all}` : all;
    this.#control("clear").hidden = !this.isNarrowed;
    return passing;
  }

  #searched() {
    if (this.searchBox.value.trim() === "") return this.#items;
    if (!this.#index) {
      const rows = this.#items.map(this.#describe);
      this.#index = { rows, names: idNames(rows) };
    }
    const { rows, names } = this.#index;
    const matches = parseSearch(this.searchBox.value, names);
    return this.#items.filter((_, i) => matches(rows[i]));
  }

  /** @param {Facet<Item>} facet */
  #fill({ name, valueFor, labels }) {
    const select = /** @type {HTMLSelectElement} */ (this.#form.elements.namedItem(name));
    const values = labels?.keys() ?? [...new Set(this.#items.map(valueFor))].sort();
    for (const value of values) select.append(new Option(value, value));
    return select;
  }

  get #fields() {
    return [.../** @type {NodeListOf<HTMLInputElement>} */ (this.#form.querySelectorAll("input, select"))];
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }
}
