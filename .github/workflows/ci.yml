name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  cpu:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check for drift
        run: scripts/catalog gen --check --format github
      - name: Hold the ledger against the base branch
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: scripts/catalog abi check --base "$BASE" --format github
      - run: scripts/test

  # Nothing waits on this job. It never runs a fork's code, and it runs only once the repository
  # variable GPU_RUNNER is "true".
  gpu:
    if: github.event_name == 'push' && vars.GPU_RUNNER == 'true'
    runs-on: [self-hosted, linux, gpu]
    continue-on-error: true
    timeout-minutes: 30
    env:
      PTX_CATALOG_REQUIRE_GPU: "1"
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test --quick -m gpu
