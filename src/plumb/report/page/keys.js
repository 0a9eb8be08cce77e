// The keyboard. The list's keys work wherever the focus is, unless the focused control uses them itself.

/**
 * @typedef {object} KeyTarget
 * @property {() => {list: {move(step: number): void, focus(): void, rowsInSight: number}, filters: {searchBox: HTMLElement}}} pane The pane in sight.
 * @property {Record<string, () => void>} actions By key.
 */

/** @param {string} key @param {number} page @returns {number | undefined} */
const listStep = (key, page) =>
  ({ ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity })[
    key
  ];

/** @param {KeyboardEvent} event @param {KeyTarget} keyTarget @returns {(() => void) | undefined} */
function actionFor({ key, target }, { pane, actions }) {
  const { list, filters } = pane();
  const isIn = (/** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector) !== null;
  const moveBy = (/** @type {number} */ step) => () => {
    list.focus();
    list.move(step);
  };
  if (isIn("input")) {
    if (key === "Escape") return () => list.focus();
    return key === "Enter" || key === "ArrowDown" ? moveBy(-Infinity) : undefined;
  }
  if (key === "/") return () => filters.searchBox.focus();
  if (isIn("select") && key !== "Escape") return undefined;
  if (isIn("#chart") && key.startsWith("Arrow")) return undefined;
  if (key === "Enter" && isIn("[role=listbox]")) return moveBy(0);
  const step = listStep(key, list.rowsInSight);
  return step === undefined ? actions[key] : moveBy(step);
}

/** @param {KeyTarget} keyTarget */
export function listenToKeys(keyTarget) {
  // In the capturing phase, as Leaflet keeps Escape to itself.
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event, keyTarget);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { capture: true });
}
