// Usage: node bench/page/speed.js PAGE. Prints the processor time that Chromium's main thread takes for each action.
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../tests/support/chromium.js";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, offline: true });
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

async function busySeconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
}

/** Prints the mean over `inputs`, painting included. @param {string} name @param {string[]} inputs @param {(input: string) => Promise<unknown>} act */
async function measure(name, inputs, act) {
  const before = await busySeconds();
  for (const input of inputs) {
    await act(input);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
  console.log(`${name}: ${Math.round((((await busySeconds()) - before) * 1000) / inputs.length)} ms`);
}

const press = (/** @type {string} */ key) => page.keyboard.press(key);
await measure("open the page", [pathToFileURL(process.argv[2]).href], (url) =>
  page.goto(url, { timeout: 0 }),
);
console.log(await page.innerText("#count"));
await measure("next finding", Array(20).fill("ArrowDown"), press);
await measure("mark", Array(6).fill("a"), press);
await measure("group", ["zone", "cluster", "name", ""], (grouping) => page.selectOption("#group", grouping));
await press("/");
await measure("a letter of a search", [..."peace"], press);
await browser.close();
