import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    files: ["web/**", "studio/*/**/*.{js,jsx}"],
    languageOptions: { globals: { ...globals.browser, ENGINE_HASH: "readonly" } },
  },
  {
    files: ["**/*.jsx"],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    // ESLint does not see a component's use in JSX. tsc reports those that are unused.
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z][a-z]" }] },
  },
  { files: ["studio/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
