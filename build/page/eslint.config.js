import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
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
