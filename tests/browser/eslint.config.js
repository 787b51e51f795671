import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The tests hand functions to the browser, so they use its globals too.
  { languageOptions: { globals: { ...globals.browser, ...globals.nodeBuiltin, process: "readonly" } } },
  { files: ["assets/**"], languageOptions: { sourceType: "script" } },
];
