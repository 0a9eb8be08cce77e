// The files that the page gives. The library wrote each of their parts, and the page only chooses among the parts.
import { audit } from "./audit.js";
import { byId, counted, notify, withCommas } from "./dom.js";
import { markedAs, markOf, onMarksChange } from "./marks.js";

function fixesText() {
  const paragraphs = markedAs("fix").map(({ sql }) => sql);
  return audit.sqlHead + paragraphs.join("");
}

/** A line that belongs to no finding comes from the baseline that the audit was given. */
function baselineText() {
  const { head, separator, tail, lines } = audit.baseline;
  const kept = lines.filter(
    ([, finding]) => finding === null || markOf(audit.findings[finding]) === "accept",
  );
  return head + kept.map(([text]) => text).join(separator) + tail;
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
  byId("download-accept").addEventListener("click", () => {
    saveFile("baseline.json", baselineText());
    const earlier = audit.baseline.lines.length - audit.findings.length;
    const kept = earlier > 0 ? `, and keeps the ${withCommas(earlier)} of the earlier baseline` : "";
    notify(`baseline.json accepts ${counted(markedAs("accept").length, "finding")}${kept}.`);
  });
  onMarksChange(showDownloadCounts);
  showDownloadCounts();
}
