import js from "@eslint/js";
import noUnsanitized from "eslint-plugin-no-unsanitized";
import globals from "globals";

export default [
  { ignores: [".venv/", ".tools/", "dist/", "runs/"] },
  js.configs.recommended,
  noUnsanitized.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  { files: ["extension/**"], languageOptions: { globals: globals.webextensions } },
  { files: ["extension/content/**", "extension/ui/**"], languageOptions: { sourceType: "script" } },
];
