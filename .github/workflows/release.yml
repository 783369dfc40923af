# Builds the archives when a version is tagged, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        # The older Ubuntu keeps the executable working with older C libraries.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist
      - name: Start and build a site from the archive, whose version must be the tag's
        run: |
          mkdir ../trial
          tar -xzf target/dist/site-gen-"$GITHUB_REF_NAME"-*.tar.gz -C ../trial --strip-components 1
          cd ../trial
          ./site-gen new site
          ./site-gen build --root site
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*.tar.gz*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --repo "$GITHUB_REPOSITORY" ./*.tar.gz*
        env:
          GH_TOKEN: ${{ github.token }}
