// The audit's page: ties the panes, the marks and the address together.
import { addressName, findingNamed, onAddressChange, readAddress, writeAddress } from "./address.js";
import { rowOf } from "./audit.js";
import { copyPart } from "./clipboard.js";
import { DetailPane } from "./detail.js";
import { byId, notify, showText } from "./dom.js";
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
  findings: new FindingsPane(followFilters, (finding) => openFinding(finding, true)),
  unchecked: new UncheckedPane(followFilters),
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

/** The user has chosen other filters, so what the address asked for no longer matters. */
function followFilters() {
  showText("address-remark");
  refilter();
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
  const name = settings.get("finding");
  const finding = name ? findingNamed(name) : undefined;
  const wantedTab = settings.get("tab") === "unchecked" ? "unchecked" : "findings";
  if (finding) settings.delete("finding");
  settings.delete("tab", wantedTab);
  const ignored = panes[wantedTab].filters.restore(settings).map(([key, value]) => `${key} "${value}"`);
  panes.findings.refresh();
  showTab(wantedTab);

  const remarks = [];
  if (ignored.length > 0)
    remarks.push(`This page has no ${ignored.join(" and no ")}, so that part of the address is ignored.`);
  if (finding && !panes.findings.list.items.includes(finding)) {
    // As when the address filters by a mark, which only the sender's browser has.
    panes.findings.filters.clear();
    showTab("findings");
    remarks.push("The address's filters would hide its finding, so they are cleared.");
  }
  openFinding(finding, true);
  showText("address-remark", remarks.join(" "));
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
