import { element } from "./dom.js";

/**
 * @template Item
 * @typedef {{items: Item[], title?: string, tally?: string}} Group
 */

const rowHeight = 68;
const headingHeight = 30;
const spareRows = 4;

/**
 * A list box that holds elements only for the rows in sight.
 * @template Item
 */
export class VirtualList {
  /** @type {Item[]} */
  items = [];
  /** The index of the row that the keys move on from, or -1. */
  cursor = -1;
  /** Each row's distance from the top. @type {number[]} */
  #tops = [];
  /** The groups that have titles, by the index of their first rows. @type {Map<number, Group<Item>>} */
  #headings = new Map();
  #rows = document.createElement("div");
  #box;
  #render;
  #onPick;

  /**
   * @param {HTMLElement} box
   * @param {(item: Item) => HTMLElement} render
   * @param {(item: Item) => void} onPick
   */
  constructor(box, render, onPick) {
    this.#box = box;
    this.#render = render;
    this.#onPick = onPick;
    box.append(this.#rows);
    box.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(box);
    this.#rows.addEventListener("click", (event) => {
      const row = /** @type {Element} */ (event.target).closest("[role=option]");
      if (row) onPick(this.items[Number(row.getAttribute("aria-posinset")) - 1]);
    });
  }

  get rowsInSight() {
    return Math.max(1, Math.floor(this.#box.clientHeight / rowHeight));
  }

  /** Also scrolls the page to the cursor's row, as the list may be taller than a phone's screen. */
  focus() {
    this.#box.focus({ preventScroll: true });
    this.#box.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** Picks the row that is `step` rows from the cursor, or the row at that end of the list. @param {number} step */
  move(step) {
    if (this.items.length === 0) return;
    this.#onPick(this.items[Math.max(0, Math.min(this.items.length - 1, this.cursor + step))]);
  }

  /** The cursor stays on its item, if that is still listed. @param {Group<Item>[]} groups */
  show(groups, keepsScroll = false) {
    const current = this.items[this.cursor];
    this.items = groups.flatMap(({ items }) => items);
    this.cursor = this.items.indexOf(current);
    this.#tops = [];
    this.#headings.clear();
    let top = 0;
    for (const group of groups) {
      if (group.title !== undefined) {
        this.#headings.set(this.#tops.length, group);
        top += headingHeight;
      }
      for (let i = 0; i < group.items.length; ++i, top += rowHeight) this.#tops.push(top);
    }
    this.#rows.style.height = `${top}px`;
    if (!keepsScroll) {
      this.#box.scrollTop = 0;
      this.#reveal();
    }
    this.#draw();
  }

  /** Puts the cursor on an item, and scrolls the item into sight. @param {Item} item */
  select(item) {
    this.cursor = this.items.indexOf(item);
    this.#reveal();
    this.#draw();
  }

  #reveal() {
    if (this.cursor < 0) return;
    const top = this.#tops[this.cursor];
    const { scrollTop, clientHeight } = this.#box;
    const heading = this.#headings.has(this.cursor) ? headingHeight : 0;
    this.#box.scrollTop = Math.min(top - heading, Math.max(scrollTop, top + rowHeight - clientHeight));
  }

  #draw() {
    const { scrollTop, clientHeight } = this.#box;
    const firstInSight = this.#tops.findIndex((top) => top + rowHeight > scrollTop);
    const first = Math.max(0, firstInSight - spareRows);
    const end = Math.min(this.items.length, first + Math.ceil(clientHeight / rowHeight) + 2 * spareRows);
    const parts = [];
    for (let index = first; index < end; ++index) {
      const group = this.#headings.get(index);
      if (group) parts.push(this.#heading(group, index));
      parts.push(this.#row(index));
    }
    this.#rows.replaceChildren(...parts);
    this.#box.setAttribute("aria-activedescendant", this.cursor < 0 ? "" : `${this.#box.id}-${this.cursor}`);
  }

  /** @param {Group<Item>} group @param {number} index */
  #heading({ title = "", tally = "" }, index) {
    const heading = element("div", "", "group");
    heading.append(element("span", title, "title"), element("span", tally, "tally"));
    heading.style.top = `${this.#tops[index] - headingHeight}px`;
    heading.style.height = `${headingHeight}px`;
    return heading;
  }

  /** @param {number} index */
  #row(index) {
    const row = this.#render(this.items[index]);
    row.id = `${this.#box.id}-${index}`;
    row.style.top = `${this.#tops[index]}px`;
    row.style.height = `${rowHeight}px`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-posinset", String(index + 1));
    row.setAttribute("aria-setsize", String(this.items.length));
    row.setAttribute("aria-selected", String(index === this.cursor));
    return row;
  }
}
