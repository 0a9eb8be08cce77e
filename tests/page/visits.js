// Usage: node visits.js VISIT FILE, where FILE is the page that a C++ test wrote for that visit.
import { withPage } from "./browser.js";
import { listVisits } from "./list_visits.js";
import { mapVisits } from "./map_visits.js";
import { markVisits } from "./mark_visits.js";
import { pictureVisits } from "./picture_visits.js";

const [visit, file] = process.argv.slice(2);
await withPage(file, { ...listVisits, ...mapVisits, ...markVisits, ...pictureVisits }[visit]);
