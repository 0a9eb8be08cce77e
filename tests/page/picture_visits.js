import assert from "node:assert/strict";
import { facts, middleOf, pick, press } from "./driving.js";

/** @typedef {import("./driving.js").Page} Page */

/**
 * Where a shape is, in yards right of and above the finding's mark, as measured with the picture's scale bar.
 * @param {Page} page
 * @param {number} index Of the picture: the close-up, then the two side views.
 * @param {string} selector
 */
function measured(page, index, selector) {
  return page
    .locator("figure svg")
    .nth(index)
    .evaluate((svg, selector) => {
      const box = (/** @type {string} */ part) =>
        /** @type {SVGGraphicsElement} */ (svg.querySelector(part)).getBBox();
      const scale =
        box(".bar").width / Number.parseFloat(svg.querySelector(".scale text")?.textContent ?? "");
      const [mark, { x, y, width, height }] = [box(".subject"), box(selector)];
      const [left, top] = [(x - mark.x - mark.width / 2) / scale, (mark.y + mark.height / 2 - y) / scale];
      return { left, right: left + width / scale, top, bottom: top - height / scale };
    }, selector);
}

/** @param {Record<string, number>} actual @param {Record<string, number>} expected */
function assertNear(actual, expected) {
  for (const [edge, yards] of Object.entries(expected))
    assert(Math.abs(actual[edge] - yards) < 0.15, `${edge} is ${actual[edge]}, not ${yards}`);
}

/** @type {import("./driving.js").Visits} */
export const pictureVisits = {
  async sideView(page) {
    await pick(page, "Sunk");
    assert.deepEqual(await facts(page, "facts"), {
      Map: "Map 0",
      Zone: "Greenwood",
      Area: "Mill",
      Template: "Sunk (entry 299)",
      Position: "x -100.00 y -200.00 z 7.00",
      "Floors here": "10.00 (terrain)",
      Liquid: "water at 12.00",
    });
    for (const view of [1, 2]) {
      assertNear(await measured(page, view, ".section.terrain"), { top: 3, bottom: 3 });
      assertNear(await measured(page, view, ".section.water"), { top: 5, bottom: 5 });
      const { top, bottom } = await measured(page, view, "circle.proposed");
      assertNear({ middle: (top + bottom) / 2 }, { middle: 3 });
    }
    assert.deepEqual((await page.locator(".height").allTextContents()).slice(0, 3), [
      "water 12.00",
      "proposed 10.00",
      "row 7.00",
    ]);
  },

  async storey(page) {
    await pick(page, "Downstairs");
    assert.equal(await page.locator("figcaption").first().innerText(), "From above, cut at z 14.0");
    // The pillar is 4 to 6 yards east of the row, and 1 south to 2 north. The upper storey's chest is cut away.
    assertNear(await measured(page, 0, ".walls"), { left: 4, right: 6, top: 2, bottom: -1 });
    assertNear(await measured(page, 1, ".section.building"), { bottom: 0, top: 8 });
    assert.equal(await page.locator(".neighbour").count(), 1);
    await pick(page, "Upstairs");
    assert.equal(await page.locator(".neighbour").count(), 0);

    const width = async () => (await page.locator("figure svg").nth(1).boundingBox())?.width ?? 0;
    const small = await width();
    await page.locator("figure").nth(1).click();
    assert((await width()) > 1.5 * small);
  },

  async leg(page) {
    await pick(page, "Patrol");
    // The leg comes from 30 yards south, 40 west and 2 higher. The path goes on 10 yards north.
    assertNear(await measured(page, 0, "path.path"), { left: -40, right: 0, top: 10, bottom: -30 });
    assertNear(await measured(page, 0, "path.leg"), { left: -40, right: 0, top: 0, bottom: -30 });
    assertNear(await measured(page, 1, "path.leg"), { left: -50, right: 0, top: 2 });
    assert(await middleOf(page, "leg"));
    await pick(page, "Sunk");
    assert.equal(await page.locator("figure .leg, figure .path").count(), 0);
    assert.equal(await middleOf(page, "leg"), null);
  },

  async farFromTheFloor(page) {
    // This finding names no floor. A cut above the row's own height would leave nothing to see.
    await pick(page, "Turned");
    assert.equal(await page.locator("figcaption").first().innerText(), "From above");
    assert.equal(await page.locator("figure image").count(), 1);
    await pick(page, "Orbiting");
    assert.match(await page.innerText("#picture-problem"), /^Every floor here is too far from the row/);
    await press(page, "ArrowDown");
    assert.match(await page.innerText("#picture-problem"), /^The view from above is empty/);
  },

  async shortOfRoom(page) {
    await press(page, "Home");
    assert.equal(await page.locator("figure").count(), 3);
    await press(page, "End");
    assert.match(await page.innerText("#picture-problem"), /^The pictures are left out/);
    await press(page, "ArrowUp");
    assert.match(await page.innerText("#picture-problem"), /^The view from above is left out/);
    assert.deepEqual(await page.locator("figcaption").allTextContents(), [
      "A: West to east",
      "B: South to north",
    ]);
  },

  async missingModel(page) {
    await pick(page, "Wolf");
    assert.match(await page.innerText("#picture-problem"), /The model keep\.wmo is missing/);
  },
};
