// Usage: node visits.js FILE VISIT..., where FILE is the page that a C++ test wrote for those visits.
import { launchChromium } from "../support/chromium.js";
import { withPage } from "./browser.js";
import { listVisits } from "./list_visits.js";
import { mapVisits } from "./map_visits.js";
import { markVisits } from "./mark_visits.js";
import { pictureVisits } from "./picture_visits.js";

const visits = { ...listVisits, ...mapVisits, ...markVisits, ...pictureVisits };
const [file, ...names] = process.argv.slice(2);
const browser = await launchChromium();
for (const name of names) {
  await withPage(browser, file, visits[name]).catch((error) => {
    console.error(`The visit "${name}" failed:`, error);
    process.exitCode = 1;
  });
}
await browser.close();
