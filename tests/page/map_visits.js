import assert from "node:assert/strict";
import { assertCursor, middleOf, openName, painted, pick, pictureWidth, press } from "./driving.js";

/** The boar is 80 yards north and 120 east of the wolf. @param {import("./driving.js").Page} page */
async function assertWolfAndBoar(page) {
  await page.fill("#text", "wolf");
  const wolf = await middleOf(page, "error-mark");
  await page.click("#clear");
  const boar = await middleOf(page, "note-mark");
  assert(wolf && boar);
  assert(boar.x > wolf.x && boar.y < wolf.y, "north is up and east is right");
  await assertCursor(page, wolf, [-100, -200, 7], 0);
  await assertCursor(page, boar, [-20, -320, 11], 0);
  await assertCursor(page, { x: boar.x, y: wolf.y }, [-100, -320], 2);
  await page.mouse.click(boar.x, boar.y);
  assert.equal(await page.innerText("#detail-name"), "Boar");
  assert.equal(await page.innerText("[aria-selected=true] .name"), "Boar");
  assert(await middleOf(page, "ring"), "the clicked marker stays in sight");
}

/** @type {import("./driving.js").Visits} */
export const mapVisits = {
  async markers(page) {
    assert((await pictureWidth(page)) > 0);
    await assertWolfAndBoar(page);

    await pick(page, "Raptor");
    assert.equal(await page.getAttribute("#chart img", "alt"), "Map 1");
    const chart = await page.locator("#chart").boundingBox();
    assert(chart);
    await assertCursor(
      page,
      { x: chart.x + chart.width / 2, y: chart.y + chart.height / 2 },
      [-50, -60, 0],
      0,
    );
    await pick(page, "Stray");
    assert.match(await page.innerText("#problem"), /has no marker/);
  },

  async noData(page) {
    assert.equal(await page.innerText("#problem"), "There is no terrain for this map.");
    await assertWolfAndBoar(page);
  },

  async damaged(page) {
    assert.match(
      await page.innerText("#problem"),
      /hatched in red\. Tile \(32, 32\): 0003232\.map: cut short\./,
    );
    assert(await middleOf(page, "note-mark"));
    await page.selectOption("#sheet", { label: "Map 1" });
    assert(await page.isHidden("#problem"));
    assert((await pictureWidth(page)) > 0);
  },

  async view(page) {
    assert.equal(await page.innerText("#totals"), "No tables were audited.");
    const picture = await page.locator("#chart img[alt='Map 1']").boundingBox();
    assert(picture);
    await assertCursor(page, picture, [-100, -100], 1);
    await assertCursor(
      page,
      { x: picture.x + picture.width, y: picture.y + picture.height },
      [-200, -300],
      1,
    );
  },

  async readout(page) {
    await pick(page, "Wolf");
    await page.hover("#chart");
    assert.match(await page.innerText("#cursor"), /-100\.00.*-200\.00.*7\.00\s+Wolf/);
    await press(page, "ArrowDown");
    assert.match(await page.innerText("#cursor"), /-400\.00.*-400\.00.*3\.00\s+Chair/);
    const ring = await middleOf(page, "ring");
    assert(ring);
    await assertCursor(page, ring, [-400, -400, 3], 0);

    await press(page, "ArrowDown", "ArrowDown");
    assert.equal(await openName(page), "Stray");
    assert(await page.isHidden("#cursor"));
    assert.equal(await middleOf(page, "ring"), null);
    assert.equal(await page.getAttribute("#chart img", "alt"), "Map 0", "the raptor's map is not left open");
  },

  async phone(page) {
    const screen = { width: 360, height: 700 };
    await page.setViewportSize(screen);
    await pick(page, "Chair");
    /** Whether all of an element's text is on the screen, uncut and uncovered. @param {string} selector */
    const isLegible = (selector) =>
      page.locator(selector).evaluate((part) => {
        const range = new Range();
        range.selectNodeContents(part);
        const text = range.getBoundingClientRect();
        const box = /** @type {Element} */ (part.closest("p, div")).getBoundingClientRect();
        const isInBox = text.left >= box.left && text.right <= box.right;
        const cover = document.elementFromPoint(text.left + 2, text.top + 2);
        return isInBox && text.left >= 0 && text.right <= innerWidth && !!cover?.closest("main");
      });
    assert.match(await page.innerText("#cursor-numbers"), /-400\.00.*-400\.00.*3\.00/);
    for (const selector of ["#cursor-numbers", "#detail-name", "#detail-message"])
      assert(await isLegible(selector), selector);
    const ring = await middleOf(page, "ring");
    assert(ring && ring.y > 0 && ring.y < screen.height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.width);

    await page.click("#next");
    assert.equal(await openName(page), "Raptor");
    await page.click("#close");
    await painted(page);
    const row = await page.locator("[aria-selected=true]").boundingBox();
    assert(row && row.y > 0 && row.y < screen.height, "the list is back where it was");
  },

  async theme(page) {
    /** @param {"light" | "dark"} colorScheme */
    const brightness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      const colours = await page.locator("body").evaluate((body) => {
        const { backgroundColor, color } = getComputedStyle(body);
        return [backgroundColor, color];
      });
      return colours.map((colour) => (Number(colour.match(/\d+/)) > 128 ? "light" : "dark"));
    };
    assert.deepEqual(await brightness("light"), ["light", "dark"]);
    assert.deepEqual(await brightness("dark"), ["dark", "light"]);
  },

  async zone(page) {
    const rows = await page.locator("#list .row").count();
    assert(rows > 0);
    assert.equal(await page.locator("#list .origin", { hasText: /· Elwynn Forest$/ }).count(), rows);
    for (let i = 0; i < rows; ++i) {
      await press(page, "ArrowDown");
      const [ring, picture] = [await middleOf(page, "ring"), await page.locator("#chart img").boundingBox()];
      assert(ring && picture);
      assert(ring.x > picture.x && ring.x < picture.x + picture.width);
      assert(ring.y > picture.y && ring.y < picture.y + picture.height);
    }
  },
};
