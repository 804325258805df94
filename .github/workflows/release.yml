name: Release

on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: node scripts/check-release.mjs "$GITHUB_REF_NAME"
      - run: npm run build
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/main.js dist/manifest.json dist/styles.css
        env:
          GH_TOKEN: ${{ github.token }}
