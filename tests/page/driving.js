// What a person does on the page, and sees there.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, (page: Page) => Promise<void>>} Visits */

/** @param {Page} page */
export const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
/** @param {Page} page */
export const names = (page) => page.locator("#list .row .name").allTextContents();
/** @param {Page} page */
export const pictureWidth = (page) =>
  page
    .locator("#chart img")
    .evaluate((/** @type {HTMLImageElement} */ image) => image.decode().then(() => image.naturalWidth));

/** Picks a row, which puts its marker in the middle of the map. @param {Page} page @param {string} name */
export async function pick(page, name) {
  await page.click(`#list .row:has-text("${name}")`);
  await painted(page);
}

/** The middle of the map's pixels that have a colour of the theme, or null. @param {Page} page @param {string} name */
export async function middleOf(page, name) {
  await painted(page);
  return page.locator("#chart > canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, name) => {
    const colour = Number.parseInt(getComputedStyle(canvas).getPropertyValue(`--${name}`).slice(1), 16);
    // Chromium warns of a canvas that is read twice, so a copy is read.
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen?.drawImage(canvas, 0, 0);
    const data = pen?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let [x, y, count] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; ++i) {
      if (((data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2]) !== colour) continue;
      [x, y, count] = [x + (i % canvas.width), y + Math.floor(i / canvas.width), count + 1];
    }
    const { left, top } = canvas.getBoundingClientRect();
    return count > 0 ? { x: left + x / count + 0.5, y: top + y / count + 0.5 } : null;
  }, name);
}

/** @param {Page} page @param {{x: number, y: number}} pixel @param {number[]} expected @param {number} yards */
export async function assertCursor(page, { x, y }, expected, yards) {
  await page.mouse.move(x, y);
  const text = await page.innerText("#cursor-numbers");
  const shown = text.match(/-?[\d.]+/g)?.map(Number) ?? [];
  assert(
    shown.length === expected.length &&
      shown.every((value, axis) => Math.abs(value - expected[axis]) <= yards),
    `${text} is not ${expected}`,
  );
}

/** What pasting gives. The focus goes back to where it was. @param {Page} page */
export async function pasted(page) {
  const focused = await page.evaluateHandle(() => /** @type {HTMLElement} */ (document.activeElement));
  await page.evaluate(() => document.querySelector("h1")?.append(document.createElement("textarea")));
  await page.press("textarea", "ControlOrMeta+V");
  const text = await page.inputValue("textarea");
  await page.locator("textarea").evaluate((box) => box.remove());
  await focused.evaluate((control) => control.focus());
  return text;
}

/** @param {Page} page @param {...string} keys */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The name of the open finding. @param {Page} page */
export const openName = (page) => page.innerText("#detail-name");

/** Waits for a notice. @param {Page} page @param {string} text */
export const noticed = (page, text) => page.locator("#notice", { hasText: text }).waitFor();

/** The texts of a drop-down list's choices, without the first. @param {Page} page @param {string} id */
export const choices = async (page, id) =>
  (await page.locator(`#${id} option:not([hidden])`).allTextContents()).slice(1);

/** The terms of a description list, and their texts. @param {Page} page @param {string} id */
export async function facts(page, id) {
  const terms = await page.locator(`#${id} dt`).allTextContents();
  const texts = await page.locator(`#${id} dd`).allTextContents();
  return Object.fromEntries(terms.map((term, i) => [term, texts[i].replace(/\s+/g, " ")]));
}

/** Clicks a download's button, and saves the file beside the page. @param {Page} page @param {string} button */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  await file.saveAs(fileURLToPath(new URL(file.suggestedFilename(), page.url())));
}
