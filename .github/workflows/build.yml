# Runs the tests on each system. A tag such as v1.2.3 also makes a release, with the packages attached.
name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo test --locked

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only on a system that is no older than the one that built it, and Debian 12
          # is the one on which these two packages are tested.
          - { system: deb, os: ubuntu-latest, container: "debian:12", tools: debhelper }
          - system: windows
            os: ubuntu-latest
            container: "debian:12"
            tools: gcc-mingw-w64-x86-64-win32 nsis zip
          - { system: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        name: Install the tools, which a bare Debian lacks
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl git ${{ matrix.tools }}
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
      - run: rustup update stable
      - if: matrix.system == 'windows'
        run: rustup target add x86_64-pc-windows-gnu
      - run: scripts/package-${{ matrix.system }}.sh
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/oddments[-_][0-9]*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new." oddments*
        env:
          GH_TOKEN: ${{ github.token }}
