// The page's header.
import { audit } from "./audit.js";
import { byId, counted, element, showFacts, showText, withCommas } from "./dom.js";

export function showTotals() {
  byId("synthetic").hidden = !audit.synthetic;
  showText("scope", audit.scope && `Narrowed to: ${audit.scope}`);
  byId("scope").title = audit.scope;
  byId("findings-total").textContent = withCommas(audit.findings.length);
  byId("unchecked-total").textContent = withCommas(audit.unchecked.rows.length);
  const totals = byId("totals");
  if (!audit.audited) {
    totals.textContent = "No tables were audited.";
    return;
  }
  for (const severity of ["error", "note"]) {
    const { length } = audit.findings.filter((finding) => finding.severity === severity);
    totals.append(element("span", counted(length, severity), length > 0 ? severity : ""));
  }
  if (audit.outsideView > 0)
    totals.append(element("span", `${withCommas(audit.outsideView)} more outside this area`));
  if (audit.accepted > 0) totals.append(element("span", `${withCommas(audit.accepted)} accepted`));
  totals.append(element("span", `${counted(audit.checked, "row")} checked`));
  totals.append(element("span", `${withCommas(audit.unchecked.rows.length)} unchecked`));

  byId("gaps").hidden = audit.gaps.length === 0;
  byId("gaps-total").textContent = `${withCommas(audit.gaps.length)} not read or not run`;
  showFacts(
    "gap-list",
    audit.gaps.map(({ name, reason }) => [name, reason]),
  );
}
