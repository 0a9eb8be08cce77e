// The audit's page: ties the panes, the marks and the address together.
import { addressName, findingNamed, onAddressChange, readAddress, writeAddress } from "./address.js";
import { rowOf } from "./audit.js";
import { copyPart } from "./clipboard.js";
import { DetailPane } from "./detail.js";
import { byId, notify } from "./dom.js";
import { offerDownloads } from "./downloads.js";
import { FindingsPane } from "./findings_pane.js";
import { listenToKeys } from "./keys.js";
import { MapPane } from "./map_pane.js";
import { canMark, markOf, onMarksChange, setMarks } from "./marks.js";
import { showTotals } from "./totals.js";
import { UncheckedPane } from "./unchecked_pane.js";

/** @typedef {import("./audit.js").Finding} Finding */
/** @typedef {"findings" | "unchecked"} Tab */

/** @type {Finding | undefined} */
let opened;
/** @type {Tab} */
let tab = "findings";

const panes = {
  findings: new FindingsPane(refilter, (finding) => openFinding(finding, true)),
  unchecked: new UncheckedPane(refilter),
};
const mapPane = new MapPane(openFinding);
const detailPane = new DetailPane();

function saveAddress() {
  const { settings } = panes[tab].filters;
  if (tab !== "findings") settings.set("tab", tab);
  if (opened) settings.set("finding", addressName(opened));
  writeAddress(settings);
}

/** @param {Finding} [finding] None closes the finding, and the list keeps its place. @param {boolean} [centres] */
function openFinding(finding, centres = false) {
  if (finding && tab !== "findings") showTab("findings");
  if (finding !== opened) notify();
  opened = finding;
  if (finding) panes.findings.list.select(finding);
  detailPane.show(finding);
  mapPane.select(finding, centres);
  saveAddress();
}

function closeFinding() {
  openFinding();
  panes[tab].list.focus();
}

function refilter() {
  panes[tab].refresh();
  const { list, filters } = panes.findings;
  if (opened && !list.items.includes(opened)) openFinding();
  mapPane.show(list.items, filters.isNarrowed && !opened);
  saveAddress();
}

/** If its new mark takes the open finding out of the list, the finding that takes its place is opened. */
function showMarks() {
  const { list } = panes.findings;
  const place = list.cursor;
  panes.findings.refresh(true);
  mapPane.show(list.items, false);
  detailPane.showMark();
  if (opened && list.cursor < 0) openFinding(list.items[place] ?? list.items.at(-1), true);
}

/** @param {Tab} name */
function showTab(name) {
  tab = name;
  for (const each of Object.keys(panes)) {
    byId(`${each}-pane`).hidden = each !== name;
    byId(`${each}-tab`).setAttribute("aria-pressed", String(each === name));
  }
  if (name !== "findings" && opened) openFinding();
  refilter();
}

function followAddress() {
  const settings = readAddress();
  const wantedTab = settings.get("tab") === "unchecked" ? "unchecked" : "findings";
  const unknown = panes[wantedTab].filters.restore(settings);
  panes.findings.refresh();
  showTab(wantedTab);

  const name = settings.get("finding");
  const finding = name === null ? undefined : findingNamed(name);
  if (name !== null && !finding) unknown.push(`finding "${name}"`);
  if (finding && !panes.findings.list.items.includes(finding)) {
    // The sender's marks, for one, are not in this browser.
    panes.findings.filters.clear();
    showTab("findings");
  }
  openFinding(finding, true);
  if (unknown.length > 0)
    notify(`This page has no ${unknown.join(" and no ")}, which the address names.`, true);
}

/** @param {(finding: Finding) => void} action */
const onOpened = (action) => () => (opened ? action(opened) : notify("No finding is open.", true));

/** @param {"source" | "go" | "fix"} part */
const copying = (part) => onOpened((finding) => copyPart(finding, part));

/** @param {import("./marks.js").Mark} mark */
const toggling = (mark) =>
  onOpened((finding) => {
    if (canMark(finding, mark)) setMarks([finding], markOf(finding) === mark ? undefined : mark);
    else notify(`No fix for ${rowOf(finding)}: ${finding.whyNoFix}.`, true);
  });

const buttons = {
  "findings-tab": () => showTab("findings"),
  "unchecked-tab": () => showTab("unchecked"),
  previous: () => panes.findings.list.move(-1),
  next: () => panes.findings.list.move(1),
  close: closeFinding,
  "mark-fix": toggling("fix"),
  "mark-accept": toggling("accept"),
  "copy-source": copying("source"),
  "copy-go": copying("go"),
  "copy-fix": copying("fix"),
  notice: () => notify(),
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
listenToKeys({
  pane: () => panes[tab],
  actions: {
    Escape: closeFinding,
    g: copying("go"),
    f: copying("fix"),
    x: toggling("fix"),
    a: toggling("accept"),
  },
});
onMarksChange(showMarks);
onAddressChange(followAddress);
showTotals();
offerDownloads();
followAddress();
