// A page's scripts are joined into one, so each names what it takes from the others in a
// `/* global */` comment, and what it gives them in an `/* exported */` one.

import { createRequire } from "node:module";

const require = createRequire(new URL("../target/web-test/", import.meta.url));
const { browser, node } = require("globals");

export default [
  { ignores: ["**/target/"] },
  require("@eslint/js").configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: browser } },
  // A test runs in Node.js, and sends some of its functions to a browser.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...node, ...browser } } },
];
