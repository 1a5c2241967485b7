// Run from the crate's folder, because eslint looks at nothing above the one it starts in.

import js from "@eslint/js";
import globals from "globals";

import { rules } from "./rules.js";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules },
  { files: ["page-tests/**"], languageOptions: { globals: globals.node } },
];
