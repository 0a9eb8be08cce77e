import assert from "node:assert/strict";
import { download, names, noticed, openName, pick, press } from "./driving.js";

/** @type {import("./driving.js").Visits} */
export const markVisits = {
  async marks(page) {
    const badges = () => page.locator(".badge").allTextContents();
    assert(await page.isDisabled("#download-fix"));
    await press(page, "End", "a", "ArrowUp", "ArrowUp", "x", "ArrowUp", "x");
    await noticed(page, "No fix for gameobject guid 3");
    await press(page, "a");
    await pick(page, "Wolf");
    for (const button of ["#mark-accept", "#mark-fix"]) await page.click(button);
    await page.reload();
    assert.deepEqual(await badges(), ["to fix", "accepted", "to fix", "no fix", "accepted"]);
    await page.selectOption("#sort", "name");
    await page.selectOption("#table", "gameobject");
    await download(page, "#download-fix");
    await download(page, "#download-accept");
  },

  async working(page) {
    await page.selectOption("#state", "unfixable");
    await pick(page, "Chair");
    await press(page, "a");
    assert.deepEqual(await names(page), ["Stray", "Boar"]);
    assert.equal(await openName(page), "Stray");

    await page.click("#clear");
    await page.click("#fix-all");
    await noticed(page, "Marked 2 findings to fix. Left 2 findings with no fix.");
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.click("#unmark-all");
    assert.equal(await page.innerText("#fix-count"), "2");
    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#unmark-all");
    await page.reload();
    assert.equal(await page.locator(".badge.fix, .badge.accept").count(), 0);
  },

  async otherAudit(page) {
    await page.click("#accept-all");
    await page.goto(new URL("other.html", page.url()).href);
    assert.equal(await page.innerText("#accept-count"), "0");
    await page.goBack();
    assert.equal(await page.innerText("#accept-count"), "5");
  },

  async noStorage(page) {
    await page.addInitScript(() => {
      if (location.search !== "?blocked") return;
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    await page.goto(new URL("?blocked", page.url()).href);
    await press(page, "ArrowDown", "x");
    await noticed(page, "does not keep the marks");
    assert.equal(await page.innerText("#fix-count"), "1");

    await page.goto(new URL("?full", page.url()).href);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {
          // A smaller text may still fit.
        }
      }
    });
    await page.click("#accept-all");
    await noticed(page, "does not keep the marks");
    assert.equal(await page.innerText("#accept-count"), "5");
  },

  async twins(page) {
    await press(page, "Home", "a");
    await download(page, "#download-accept");
    await noticed(page, "accepts 1 finding. It also accepts 1 unmarked finding with the same rule");
    await press(page, "ArrowDown", "a", "ArrowDown", "a");
    await download(page, "#download-accept");
    assert.equal(await page.innerText("#notice"), "baseline.json accepts 3 findings.");
  },

  async acceptAll(page) {
    await page.click("#accept-all");
    await download(page, "#download-accept");
  },

  async fixAllAndAcceptTheRest(page) {
    for (const button of ["#fix-all", "#accept-all"]) await page.click(button);
    await download(page, "#download-fix");
    await download(page, "#download-accept");
  },
};
