import js from "@eslint/js";
import obsidian from "eslint-plugin-obsidianmd";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const inApp = { files: ["plugin/**/*.ts"], ignores: ["plugin/cli/**"] };
const typeChecked = { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } };
const forbid = (...group) => ({ "no-restricted-imports": ["error", { patterns: [{ group }] }] });

export default defineConfig(
  { ignores: ["dist/", "pkg/", "target/"] },
  { files: ["**/*.{js,mjs}"], extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  {
    files: ["tests/browser/**", "scripts/bench/browser.mjs"],
    languageOptions: { globals: { ...globals.browser, createDiv: "readonly" } },
  },
  {
    files: ["plugin/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: typeChecked,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { ...inApp, extends: [obsidian.configs.recommended.filter(({ files }) => !files?.includes("package.json"))] },
  {
    ...inApp,
    rules: {
      "obsidianmd/ui/sentence-case": ["error", { brands: ["Revenant", "Obsidian"] }],
      "no-restricted-properties": [
        "error",
        { property: "toLocaleString", message: "It stalls a phone. Use `grouped`." },
      ],
      ...forbid("node:*"),
    },
  },
  { files: ["plugin/core/**"], rules: forbid("node:*", "obsidian") },
);
