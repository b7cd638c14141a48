import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Plain scripts, joined in one page. Each says what it uses and what it offers.
    files: ["templates/play/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["src/bin/report/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/page/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
