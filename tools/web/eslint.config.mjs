import js from "@eslint/js";
import globals from "globals";

// Labels and titles are users' text, so nothing may parse a string as markup.
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write", "writeln"];

export default [
  js.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markupSinks.map((property) => ({ property }))],
    },
  },
  { files: ["tools/web/**/*.js"], languageOptions: { globals: globals.browser } },
  // A test runs in Node, and hands some functions to the browser.
  {
    files: ["tests/web/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
