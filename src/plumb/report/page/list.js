const rowHeight = 70;
const spareRows = 4;

/**
 * A list box that holds elements only for the rows in sight.
 * @template Item
 */
export class VirtualList {
  /** @type {Item[]} */
  #items = [];
  #selected = -1;
  #rows = document.createElement("div");
  #box;
  #render;

  /**
   * @param {HTMLElement} box
   * @param {(item: Item) => HTMLElement} render
   * @param {(item: Item) => void} onPick
   */
  constructor(box, render, onPick) {
    this.#box = box;
    this.#render = render;
    box.append(this.#rows);
    box.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(box);
    this.#rows.addEventListener("click", (event) => {
      const row = /** @type {Element} */ (event.target).closest("[role=option]");
      if (row) onPick(this.#items[Number(row.getAttribute("aria-posinset")) - 1]);
    });
    box.addEventListener("keydown", (event) => {
      const page = Math.floor(box.clientHeight / rowHeight);
      const step = {
        ArrowDown: 1,
        ArrowUp: -1,
        PageDown: page,
        PageUp: -page,
        End: Infinity,
        Home: -Infinity,
      }[event.key];
      if (step === undefined || this.#items.length === 0) return;
      event.preventDefault();
      onPick(this.#items[Math.max(0, Math.min(this.#items.length - 1, this.#selected + step))]);
    });
  }

  /** @param {Item[]} items */
  show(items) {
    this.#items = items;
    this.#selected = -1;
    this.#rows.style.height = `${items.length * rowHeight}px`;
    this.#box.scrollTop = 0;
    this.#draw();
  }

  /** Marks an item, and scrolls it into sight. @param {Item | undefined} item */
  select(item) {
    this.#selected = item === undefined ? -1 : this.#items.indexOf(item);
    if (this.#selected >= 0) {
      const top = this.#selected * rowHeight;
      const { scrollTop, clientHeight } = this.#box;
      this.#box.scrollTop = Math.min(top, Math.max(scrollTop, top + rowHeight - clientHeight));
    }
    this.#draw();
  }

  #draw() {
    const { scrollTop, clientHeight } = this.#box;
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - spareRows);
    const end = Math.ceil((scrollTop + clientHeight) / rowHeight) + spareRows;
    const rows = this.#items.slice(first, end).map((item, offset) => {
      const index = first + offset;
      const row = this.#render(item);
      row.id = `row-${index}`;
      row.style.top = `${index * rowHeight}px`;
      row.style.height = `${rowHeight}px`;
      row.setAttribute("role", "option");
      row.setAttribute("aria-posinset", String(index + 1));
      row.setAttribute("aria-setsize", String(this.#items.length));
      row.setAttribute("aria-selected", String(index === this.#selected));
      return row;
    });
    this.#rows.replaceChildren(...rows);
    this.#box.setAttribute("aria-activedescendant", this.#selected < 0 ? "" : `row-${this.#selected}`);
  }
}
