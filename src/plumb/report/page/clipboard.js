import { fixOf, rowOf, sourceOf } from "./audit.js";
import { notify } from "./dom.js";

/** Returns whether the browser allowed it. The focus stays where it is. @param {string} text */
async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard API is absent from pages that are served without TLS.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}

/**
 * Copies a part of a finding. If the finding lacks the part, the clipboard gets a comment that says so, or else
 * the next paste would give the text of an earlier row.
 * @param {import("./audit.js").Finding} finding
 * @param {"source" | "go" | "fix"} part
 */
export async function copyPart(finding, part) {
  const row = rowOf(finding);
  const { text, noun, lack } = {
    source: { text: sourceOf(finding), noun: "file and line", lack: "" },
    go: { text: finding.go, noun: ".go command", lack: `No position for ${row}` },
    fix: { text: fixOf(finding), noun: "fix", lack: `No fix for ${row}: ${finding.whyNoFix}` },
  }[part];
  if (!(await writeClipboard(text ?? `-- ${lack}`))) {
    notify("The browser refused to copy, so the clipboard is unchanged. Select the text and copy it.", true);
  } else if (text) {
    notify(`Copied the ${noun} of ${row}.`);
  } else {
    notify(`${lack}. The clipboard now holds only that remark.`, true);
  }
}
