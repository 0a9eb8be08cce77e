// Checks of what callers pass, since WebAssembly would turn anything into some number. A value of the wrong kind
// is a TypeError, and one of the right kind that cannot be used is a RangeError.

const largestInteger = 2 ** 31 - 1;

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function mustBe(what: string, wanted: string, value: unknown): string {
  return `${what} must be ${wanted}, not ${describe(value)}`;
}

export function finite(value: unknown, what: string): number {
  if (typeof value !== "number") throw new TypeError(mustBe(what, "a number", value));
  if (!Number.isFinite(value)) throw new RangeError(mustBe(what, "finite", value));
  return value;
}

/** A number that a C++ `int` holds. */
export function integer(value: unknown, what: string, least = -largestInteger): number {
  const number = finite(value, what);
  if (!Number.isInteger(number)) throw new RangeError(mustBe(what, "an integer", value));
  if (number < least || number > largestInteger) {
    throw new RangeError(mustBe(what, `from ${least} to ${largestInteger}`, value));
  }
  return number;
}

export function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw new TypeError(mustBe(what, "a string", value));
  return value;
}

export function callable(value: unknown, what: string): void {
  if (typeof value !== "function") throw new TypeError(mustBe(what, "a function", value));
}

export function object(value: unknown, what: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new TypeError(mustBe(what, "an object", value));
  }
}

/** An object with no other keys than these, so that a misspelt option is not passed over. */
export function options(value: object, what: string, keys: readonly string[]): void {
  object(value, what);
  for (const key of Object.keys(value)) oneOf(key, `a key of ${what}`, keys);
}

/** The place of `value` among `names`. */
export function oneOf(value: unknown, what: string, names: readonly string[]): number {
  const index = names.indexOf(value as string);
  if (index < 0) throw new TypeError(mustBe(what, names.map(describe).join(" or "), value));
  return index;
}

/** What was put aside for an object when `maker` made it. */
export function madeBy<Kept>(made: WeakMap<object, Kept>, value: object, what: string, maker: string): Kept {
  const kept = made.get(value);
  if (kept !== undefined) return kept;
  if (typeof value === "object" && value !== null) {
    throw new TypeError(`${what} must be a value from ${maker}: a copy will not do`);
  }
  throw new TypeError(mustBe(what, `a value from ${maker}`, value));
}
