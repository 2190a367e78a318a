name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --profile minimal --component clippy,rustfmt 1.95
      - uses: Swatinem/rust-cache@v2
      - name: Every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: The tests
        if: runner.os != 'Linux'
        run: cargo test --locked
