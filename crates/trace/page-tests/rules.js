// The lint rules of all the pages' scripts.

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export const rules = {
  eqeqeq: "error",
  "no-eval": "error",
  "no-var": "error",
  "prefer-const": "error",
  "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Names stay text." }))],
};
