// The part of the address after "#", which holds the filters and the open finding.
import { audit, rowOf } from "./audit.js";

/** @typedef {import("./audit.js").Finding} Finding */

/** Such as "creature.guid.200.under-ground". The name lasts when the audit is run again. @param {Finding} finding */
const plainName = (finding) => `${rowOf(finding)} ${finding.rule}`.replace(/[\s,]+/g, ".");

/** @param {string} name */
const findingsCalled = (name) => audit.findings.filter((f) => name.endsWith(f.rule) && plainName(f) === name);

/** The second finding of one name gets "*2". @param {Finding} finding */
export function addressName(finding) {
  const alike = audit.findings.filter((f) => f.key === finding.key && plainName(f) === plainName(finding));
  const index = alike.indexOf(finding);
  return plainName(finding) + (index > 0 ? `*${index + 1}` : "");
}

/** @param {string} name @returns {Finding | undefined} */
export function findingNamed(name) {
  const [, plain, ordinal = "1"] = name.match(/^(.*?)(?:\*(\d+))?$/s) ?? [];
  return findingsCalled(plain)[Number(ordinal) - 1];
}

/** The address as the page last read or wrote it. */
let knownHash = "";

export function readAddress() {
  knownHash = location.hash;
  return new URLSearchParams(knownHash.slice(1));
}

/** Browsers ignore or refuse changes of the address that come as fast as a held key repeats. */
const addressPause = 100;
let lastAddressWrite = -Infinity;
let addressTimer = 0;

/** Adds no step to the history. @param {URLSearchParams} settings */
export function writeAddress(settings) {
  const write = () => {
    // The user has gone back or forward, and the page is about to hear of it.
    if (location.hash !== knownHash) return;
    lastAddressWrite = performance.now();
    history.replaceState(null, "", `#${settings}`);
    knownHash = location.hash;
  };
  clearTimeout(addressTimer);
  const wait = lastAddressWrite + addressPause - performance.now();
  if (wait > 0) addressTimer = window.setTimeout(write, wait);
  else write();
}

/** @param {() => void} listener Called when the user changes the address. */
export function onAddressChange(listener) {
  addEventListener("hashchange", () => {
    clearTimeout(addressTimer);
    listener();
  });
}
