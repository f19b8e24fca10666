// Run from the repository's root, which the paths below are relative to.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "pkg/", "target/", "**/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/js/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/js/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["static/js/{boot,translation,unpacker}.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["static/sw.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
    // The worker's globals are named again to give them their types.
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  {
    // These run in Node, and hand functions to the browser.
    files: ["tests/**/*.{js,mjs,cjs}", "benches/**/*.{js,mjs,cjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
