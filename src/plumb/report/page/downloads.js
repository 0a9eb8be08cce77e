// The files that the page gives. The library wrote each of their parts, and the page only chooses among the parts.
import { audit, fixOf } from "./audit.js";
import { byId, counted, notify, withCommas } from "./dom.js";
import { markedAs, markOf, onMarksChange } from "./marks.js";

function fixesText() {
  const paragraphs = markedAs("fix").map(({ sql }) => sql);
  return audit.sqlHead + paragraphs.join("");
}

/** The earlier baseline's lines and the accepted findings', for where each row is and where its fix puts it. */
function chosenLines() {
  const fixes = new Set(markedAs("fix").map(fixOf));
  return audit.baseline.lines.filter(
    ([, finding, afterFix]) =>
      (finding === null || markOf(audit.findings[finding]) === "accept") &&
      (afterFix === undefined || fixes.has(fixOf(audit.findings[afterFix]))),
  );
}

/** How many unmarked findings the lines accept too. A line for a statement accepts just one finding. @param {string[]} texts */
function countTwins(texts) {
  const chosen = new Set(texts);
  return audit.baseline.lines.filter(([text, index, afterFix]) => {
    if (index === null || afterFix !== undefined || !chosen.has(text)) return false;
    const finding = audit.findings[index];
    return !markOf(finding) && (finding.key !== "" || finding.go !== undefined);
  }).length;
}

function downloadBaseline() {
  const { head, separator, tail } = audit.baseline;
  const lines = chosenLines();
  const texts = lines.map(([text]) => text);
  saveFile("baseline.json", head + texts.join(separator) + tail);

  const earlier = lines.filter(([, finding, afterFix]) => finding === null && afterFix === undefined).length;
  const twins = countTwins(texts);
  const sentences = [
    `baseline.json accepts ${counted(markedAs("accept").length, "finding")}.`,
    earlier > 0 && `It keeps ${counted(earlier, "entry", "entries")} of the earlier baseline.`,
    twins > 0 &&
      `It also accepts ${counted(twins, "unmarked finding")} with the same rule, key and position.`,
  ];
  notify(sentences.filter(Boolean).join(" "), twins > 0);
}

/** @param {string} name @param {string} text */
function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function showDownloadCounts() {
  for (const mark of /** @type {const} */ (["fix", "accept"])) {
    const { length } = markedAs(mark);
    byId(`${mark}-count`).textContent = withCommas(length);
    byId(`download-${mark}`).toggleAttribute("disabled", length === 0);
  }
}

export function offerDownloads() {
  byId("download-fix").addEventListener("click", () => {
    saveFile("fixes.sql", fixesText());
    notify(`fixes.sql holds ${counted(markedAs("fix").length, "fix", "fixes")}.`);
  });
  byId("download-accept").addEventListener("click", downloadBaseline);
  onMarksChange(showDownloadCounts);
  showDownloadCounts();
}
