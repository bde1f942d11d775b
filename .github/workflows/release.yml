name: Release

# Started by hand, it builds and tests everything and drafts nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Each target is built on a machine that can run it.
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      CC_x86_64_unknown_linux_musl: musl-gcc
      CC_aarch64_unknown_linux_musl: musl-gcc
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Test
        run: cargo test --locked --no-fail-fast --target "$TARGET"
      - name: Build the archive and the wheel
        run: bash scripts/build_release.sh target/release-files "$TARGET"
      - name: Install and run them
        run: python3 scripts/check_release.py target/release-files
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/release-files/em*
          if-no-files-found: error

  extension:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci && npm run package
        working-directory: editors/vscode
      - uses: actions/upload-artifact@v6
        with:
          name: vscode
          path: editors/vscode/em-items.vsix
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: [build, extension]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: release-files
          merge-multiple: true
      # The action looks for a release under the version in Cargo.toml.
      - name: Check that the tag is the program's version
        run: test -e "release-files/em-items-$GITHUB_REF_NAME-x86_64-unknown-linux-musl.tar.gz"
      - run: bash scripts/build_checksums.sh release-files
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes release-files/*
