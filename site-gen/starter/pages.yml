# Publishes the site on GitHub Pages. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main, master]
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

env:
  SITE_GEN_VERSION: "@VERSION@"
  # The Git repository that site-gen is installed from, at the tag of that version.
  SITE_GEN_REPOSITORY: ${{ vars.SITE_GEN_REPOSITORY || '@REPOSITORY@' }}

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: cache
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/site-gen
          key: site-gen-${{ env.SITE_GEN_VERSION }}-${{ runner.os }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: |
          : "${SITE_GEN_REPOSITORY:?set this repository variable to the Git URL of site-gen}"
          rustup update stable --no-self-update
          cargo install --locked --git "$SITE_GEN_REPOSITORY" --tag "v$SITE_GEN_VERSION" site-gen
      - id: pages
        uses: actions/configure-pages@v6
      - run: site-gen build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      # The build's own records are no part of the site, but .well-known/ is.
      - run: rm -r public/.site-gen
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
