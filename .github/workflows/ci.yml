name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The tests use Debian 12's searx and manuals.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      # The public data sets are not in the repository, so what needs them is skipped here.
      - run: bash .ci/run --without-data

  # A user's first minutes, in a path with a space.
  first-run:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        node: [20, 24]
    defaults:
      run:
        shell: bash
        working-directory: my clone
    steps:
      - uses: actions/checkout@v4
        with:
          path: my clone
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Search the manual
        run: npm start -- search "what happens if the cache file is corrupt?" --dir docs | grep -F "[Source 1]"
      - name: Open the cache on disk
        run: npm start -- cache info | grep -F cache.db
      - name: Test the launcher, and the store with each driver
        run: npm test -- scripts/launch packages/cache/src/stores/stores
      - name: Pack into a path with a space
        run: npm run tarballs -- "../my tarballs" && ls "../my tarballs"/webfetch-cli-*.tgz
