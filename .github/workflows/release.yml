name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      matrix:
        include:
          # Built on Debian 12, so that they also start with its older C library.
          - { os: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { os: macos-15-intel }
          - { os: macos-15 }
          - { os: windows-2025 }
          - { os: windows-11-arm }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: runner.os == 'Linux'
        run: cargo install --locked cargo-deb
      - if: runner.os != 'Linux'
        run: rustup default 1.95
      - name: Spare players the Visual C++ runtime
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - run: .ci/package
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
        working-directory: dist
      - name: Publish, with the changelog's newest section as its notes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## / { section++; next } section == 1' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
