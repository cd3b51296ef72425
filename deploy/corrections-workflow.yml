# An example for a wiki whose sheets are in the folder corrections/ of a GitHub repository. Copy it to
# .github/workflows/. It checks each pull request, and publishes the static site to GitHub Pages from main.
#
# The repository carries its own copy of Riposte. Run `npm pack` in Riposte's checkout, move the .tgz here, run
# `npm init -y && npm install --ignore-scripts ./riposte-*.tgz`, and commit it with package.json and package-lock.json.
#
# It has never run on GitHub. Riposte's tests run its `riposte` commands on a local repository.
name: Corrections

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # Each run starts from the built-in facts. For exact answers, add a step `npx riposte import` after `npm ci`.
  RIPOSTE_DB: ${{ github.workspace }}/riposte.db

defaults:
  run:
    shell: bash

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - name: Import the sheets as they are before the pull request
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git worktree add --detach "$RUNNER_TEMP/base" "$BASE"
          mkdir -p "$RUNNER_TEMP/base/corrections"
          npx riposte import "$RUNNER_TEMP/base/corrections" --replace
      - name: Show what changes, and fail on a mistake
        run: npx riposte import corrections --replace --dry-run --format markdown >> "$GITHUB_STEP_SUMMARY"

  publish:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - name: Build the site
        run: |
          npx riposte import corrections --replace
          npx riposte export --site site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
