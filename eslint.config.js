import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["web/loader.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser } },
  { files: ["web/reader.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["web/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // These run in Node, and hand some of their functions to a page.
  { files: ["*.js", "scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
