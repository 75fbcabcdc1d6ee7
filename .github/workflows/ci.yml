name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm test
      - run: npm run test:install
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm run test:editor

  lint-and-package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - uses: actions/setup-python@v5
        with: { python-version: '3.11' }
      - run: npm run setup && npm run build && npm run lint
      - working-directory: models/training
        run: |
          grep -E '^(mypy|numpy|ruff)==' requirements.txt | pip install -r /dev/stdin
          ruff check && ruff format --check && mypy
      - run: npm run package -- all
      - uses: actions/upload-artifact@v4
        with: { name: vsix, path: build/*.vsix }
