// Usage: node visits.js VISIT FILE..., where each FILE is the page that a C++ test wrote for that VISIT.
import { launchChromium } from "../support/chromium.js";
import { openWindow } from "./browser.js";
import { listVisits } from "./list_visits.js";
import { mapVisits } from "./map_visits.js";
import { markVisits } from "./mark_visits.js";
import { pictureVisits } from "./picture_visits.js";

const visits = { ...listVisits, ...mapVisits, ...markVisits, ...pictureVisits };
const words = process.argv.slice(2);
const browser = await launchChromium();
const withPage = await openWindow(browser);
while (words.length > 0) {
  const [name, file] = words.splice(0, 2);
  await withPage(file, visits[name]).catch((error) => {
    console.error(`The visit "${name}" failed:`, error);
    process.exitCode = 1;
  });
}
await browser.close();
