import assert from "node:assert/strict";

/** Each field of `expected` is in `actual`, to within `tolerance`. */
export function assertNear(actual: object, expected: object, tolerance: number, what = ""): void {
  for (const [key, value] of Object.entries(expected)) {
    const found: number = Reflect.get(actual, key);
    assert(Math.abs(found - value) <= tolerance, `${what} ${key} is ${found}, and should be ${value}`);
  }
}
