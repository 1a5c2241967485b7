// A state of the user's puzzle as text. Two states are the same if their texts are.

/**
 * JSON with sorted keys. Anything that JSON would lose is an error.
 * @param {unknown} state
 * @returns {string}
 */
export function encode(state) {
  if (Array.isArray(state)) return `[${Array.from(state, encode).join(", ")}]`;
  if (state === null || ["string", "boolean"].includes(typeof state) || Number.isFinite(state)) return JSON.stringify(state);
  if (typeof state === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(state))) {
    const entries = Object.entries(state).sort(([a], [b]) => (a < b ? -1 : 1));
    return `{${entries.map(([key, value]) => `${JSON.stringify(key)}: ${encode(value)}`).join(", ")}}`;
  }
  throw new TypeError(`a state may hold numbers, strings, booleans, null, arrays and plain objects, but not ${described(state)}`);
}

/**
 * A value, for a message.
 * @param {unknown} value
 */
export function described(value) {
  if (typeof value === "object" && value !== null) return `an object of the class ${value.constructor?.name}`;
  if (["function", "bigint", "symbol"].includes(typeof value)) return `a ${typeof value}`;
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}
