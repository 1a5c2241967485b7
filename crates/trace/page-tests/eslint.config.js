// Run from the crate's folder, because eslint looks at nothing above the one it starts in.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Names stay text." }))],
    },
  },
  { files: ["page-tests/**"], languageOptions: { globals: globals.node } },
];
