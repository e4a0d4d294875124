import js from "@eslint/js";
import globals from "globals";

const PAGES = "**/pages/**/*.js";
const WORKERS = "**/service-worker.js";
const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-lines": ["error", 350],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: [PAGES], ignores: [WORKERS], languageOptions: { globals: globals.browser } },
  { files: [WORKERS], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { ignores: [PAGES], languageOptions: { globals: globals.node } },
];
