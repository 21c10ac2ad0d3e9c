import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["src/clubroom/race/views/phones/**/*.js"], languageOptions: { sourceType: "module" } },
  // The sign's page must run in the browser of an old TV.
  { files: ["src/clubroom/sign/**/*.js"], languageOptions: { ecmaVersion: 5 } },
];
