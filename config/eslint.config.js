import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const SCRIPTS = ["**/*.js", "**/*.cjs", "**/*.mjs"];
const PAGES = "**/pages/**/*.js";
const WORKERS = "**/service-worker.js";
const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
/** The oldest browsers that the pages run in, which docs/web.md names. */
const BROWSERS = ["safari 16.0", "ios_saf 16.0", "chrome 108", "firefox 121"];
/** Those browsers have all the CSS that was in every browser by that year, and these later parts too. */
const OLDEST_CSS = {
  available: 2022,
  allowSelectors: ["has"],
  allowAtRules: ["container"],
  // A browser that lacks some of the last four only draws a little differently.
  allowProperties: ["container-type", "outline", "overscroll-behavior", "box-decoration-break", "user-select"],
};

export default [
  { ignores: ["**/target/"] },
  {
    files: SCRIPTS,
    rules: {
      ...js.configs.recommended.rules,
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
  {
    files: [PAGES],
    plugins: { compat },
    settings: { targets: BROWSERS, lintAllEsApis: true },
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari has lookbehind only from 16.4." },
        { selector: "StaticBlock", message: "Safari has static blocks only from 16.4." },
        { selector: "MemberExpression[property.name='Segmenter']", message: "Firefox has this only from 125." },
      ],
    },
  },
  {
    files: ["**/pages/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": ["error", OLDEST_CSS],
      "no-restricted-syntax": ["error", { selector: "Rule Rule", message: "Safari has nesting only from 17.2." }],
    },
  },
  { files: [PAGES], ignores: [WORKERS], languageOptions: { globals: globals.browser } },
  { files: [WORKERS], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: SCRIPTS, ignores: [PAGES], languageOptions: { globals: globals.node } },
];
