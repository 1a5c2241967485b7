// Numbers as text.

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}
