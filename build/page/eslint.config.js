import { readFileSync } from "node:fs";

import js from "@eslint/js";
import compat from "eslint-plugin-compat";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    // The page asks for these two before it uses them, and does without.
    settings: { targets: browserslist, lintAllEsApis: true, polyfills: ["navigator.vibrate", "navigator.userActivation"] },
    // Nothing newer, so that a phone from 2020 can still read the page.
    languageOptions: { ecmaVersion: 2020 },
    rules: {
      "no-undef": "off", // tsc knows the browser's names
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
