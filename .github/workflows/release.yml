# Builds the command and the Python wheel for each system. On a tag such as v0.2.0, it also attaches
# them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux binary needs a C library at least as new as its builder's, hence the older Ubuntu.
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: backtrek-${{ matrix.target }}
    steps:
      # The crates' licence files are symbolic links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable

      - name: Build the command, and try it outside the checkout
        run: |
          cargo install --locked --no-track --path crates/backtrek --root "$RUNNER_TEMP/$NAME"
          cp -R README.md LICENSE-APACHE LICENSE-MIT docs puzzles "$RUNNER_TEMP/$NAME"
          cd "$RUNNER_TEMP/$NAME"
          bin/backtrek solve puzzles/sudoku/hard.txt
          if [[ $GITHUB_REF_TYPE == tag ]]; then
            [[ $(bin/backtrek --version) == "backtrek ${GITHUB_REF_NAME#v}" ]]
          fi
      - name: Pack it
        run: |
          format=$([[ $RUNNER_OS == Windows ]] && echo zip || echo gztar)
          python -c 'import shutil, sys; shutil.make_archive(*sys.argv[1:])' \
            "dist/$NAME" "$format" "$RUNNER_TEMP" "$NAME"

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --manifest-path crates/python/Cargo.toml --out dist
      - name: Try it outside the checkout
        run: |
          pip install dist/*.whl
          cd "$RUNNER_TEMP"
          python -c 'import backtrek; assert backtrek.count("8 queens")[0]["count"] == 92'

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: pipx run maturin sdist --manifest-path crates/python/Cargo.toml --out dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --notes-file docs/changelog.md
        env:
          GH_TOKEN: ${{ github.token }}
