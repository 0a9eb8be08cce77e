import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../support/chromium.js";

/**
 * Opens a file in the Chromium on PATH. Fails if the page asks for any other file or reports an error.
 * @param {string} file
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
export async function withPage(file, use) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true });
    const url = pathToFileURL(file).href;
    /** @type {string[]} */
    const complaints = [];
    page.on("request", (request) => {
      const isOwnPage = request.isNavigationRequest() && request.url().startsWith("file:");
      if (!isOwnPage && !request.url().startsWith("data:")) complaints.push(request.url());
    });
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    await page.goto(url);
    assert.deepEqual(complaints, []);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
}
