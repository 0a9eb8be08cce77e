export * as coords from "./coords.js";
export * as hex from "./hex/index.js";
