import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const desktop = { width: 1280, height: 800 };

/**
 * Opens a window, and returns a function that uses a file in that window as a first-time visitor would. The
 * function fails if the page asks for any other file or reports an error.
 * @param {import("playwright-core").Browser} browser
 */
export async function openWindow(browser) {
  const page = await browser.newPage({ viewport: desktop, offline: true });
  /** @type {string[]} */
  let complaints = [];
  page.on("request", (request) => {
    const isOwnPage = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isOwnPage && !request.url().startsWith("data:")) complaints.push(request.url());
  });
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));

  /** @param {string} file @param {(page: import("playwright-core").Page) => Promise<void>} use */
  return async (file, use) => {
    complaints = [];
    await page.goto(pathToFileURL(file).href);
    try {
      assert.deepEqual(complaints, []);
      await use(page);
      assert.deepEqual(complaints, []);
    } finally {
      await page.evaluate(() => localStorage.clear());
      await page.goto("about:blank");
      await page.setViewportSize(desktop);
      await page.emulateMedia({ colorScheme: "light" });
    }
  };
}
