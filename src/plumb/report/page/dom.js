// Helpers for the document. Text from the audit reaches the document only as text nodes.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));

/** @param {number} count */
export const withCommas = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${withCommas(count)} ${count === 1 ? noun : plural}`;

/** @param {string} tag @param {string} text */
export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Sets an element's text, and hides the element if there is none. @param {string} id @param {string} [text] */
export function showText(id, text) {
  Object.assign(byId(id), { textContent: text ?? "", hidden: !text });
}

/** Fills a description list, leaving out terms with no text. @param {string} id @param {(string | undefined)[][]} facts */
export function showFacts(id, facts) {
  const entries = facts.flatMap(([term, text]) => {
    if (!term || !text) return [];
    const entry = element("div", "");
    entry.append(element("dt", term), element("dd", text));
    return entry;
  });
  byId(id).replaceChildren(...entries);
}

/** Tells the user how an action went. No text takes the last notice away. @param {string} [text] */
export function notify(text, isWarning = false) {
  Object.assign(byId("notice"), { textContent: text ?? "", className: isWarning ? "warning" : "" });
}
