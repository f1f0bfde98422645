name: Live check

# The tests use stand-ins, so only this notices that a keyless provider has changed.
on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  providers:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # With no key set, doctor asks every keyless provider. The next step judges what it found.
      - run: npm start -- doctor --report live-report || true
      - run: node scripts/judge-live-report.mjs live-report
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: live-report
          path: live-report
