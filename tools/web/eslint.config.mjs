import js from "@eslint/js";

// Labels and titles are users' text, so nothing may parse a string as markup.
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write", "writeln"];

export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: { document: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markupSinks.map((property) => ({ property }))],
    },
  },
];
