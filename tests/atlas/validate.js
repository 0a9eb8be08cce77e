// Prints what Khronos's validator finds in a glTF file, as JSON.
// usage: node validate.js FILE

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @type {{validateBytes(bytes: Uint8Array): Promise<{issues: unknown}>}} */
const validator = createRequire(import.meta.url)("gltf-validator");

const report = await validator.validateBytes(new Uint8Array(readFileSync(process.argv[2])));
console.log(JSON.stringify(report.issues));
