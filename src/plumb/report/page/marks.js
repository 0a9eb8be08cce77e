// Which findings the user has chosen to fix or to accept. The browser keeps the marks, for each audit apart.
import { audit } from "./audit.js";
import { notify } from "./dom.js";

/** @typedef {import("./audit.js").Finding} Finding */
/** @typedef {"fix" | "accept"} Mark */

const storageKey = `plumbline-marks-1:${audit.identity}`;

/** @type {Map<Finding, Mark>} */
const marks = new Map();
/** @type {(() => void)[]} */
const markListeners = [];

/** @param {Finding} finding */
export const markOf = (finding) => marks.get(finding);

/** In the order of the audit. @param {Mark} mark */
export const markedAs = (mark) => audit.findings.filter((finding) => marks.get(finding) === mark);

/** @param {() => void} listener */
export const onMarksChange = (listener) => markListeners.push(listener);

/** A finding that has no fix cannot be marked to fix. @param {Finding} finding @param {Mark} [mark] */
export const canMark = (finding, mark) => mark !== "fix" || finding.sql !== undefined;

/** @param {Finding[]} findings @param {Mark} [mark] None takes the marks away. */
export function setMarks(findings, mark) {
  for (const finding of findings) {
    if (!mark) marks.delete(finding);
    else if (canMark(finding, mark)) marks.set(finding, mark);
  }
  for (const listener of markListeners) listener();
  storeMarks();
}

/** The stored text has a letter for each finding. */
function storeMarks() {
  try {
    if (marks.size === 0) localStorage.removeItem(storageKey);
    else localStorage.setItem(storageKey, audit.findings.map((f) => marks.get(f)?.[0] ?? "-").join(""));
  } catch {
    notify("This browser does not keep the marks. Download them before you leave the page.", true);
  }
}

function storedLetters() {
  try {
    return localStorage.getItem(storageKey) ?? "";
  } catch {
    return ""; // A browser that forbids storage is reported when the first mark is set.
  }
}

function loadMarks() {
  const letters = storedLetters();
  marks.clear();
  audit.findings.forEach((finding, i) => {
    if (letters[i] === "a") marks.set(finding, "accept");
    if (letters[i] === "f" && canMark(finding, "fix")) marks.set(finding, "fix");
  });
}

loadMarks();
// Another tab may have the same page open.
addEventListener("storage", ({ key }) => {
  if (key !== storageKey && key !== null) return;
  loadMarks();
  for (const listener of markListeners) listener();
});
