import js from "@eslint/js";
import globals from "globals";

import { rules } from "../trace/page-tests/rules.js";

export default [
  { ignores: ["build"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules },
  { files: ["*.js", "tests/**"], languageOptions: { globals: globals.node } },
  // The engine calls what a sample declares.
  { files: ["samples/**"], rules: { "no-unused-vars": "off" } },
];
