import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

/**
 * Opens a file in a window that has no history and no storage. Fails if the page asks for any other file or
 * reports an error.
 * @param {import("playwright-core").Browser} browser
 * @param {string} file
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
export async function withPage(browser, file, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true });
  /** @type {string[]} */
  const complaints = [];
  page.on("request", (request) => {
    const isOwnPage = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isOwnPage && !request.url().startsWith("data:")) complaints.push(request.url());
  });
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(pathToFileURL(file).href);
  assert.deepEqual(complaints, []);
  await use(page);
  assert.deepEqual(complaints, []);
  await page.close();
}
