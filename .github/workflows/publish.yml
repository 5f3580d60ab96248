name: Publish

on:
  push:
    branches: [main]
    tags: ['v[0-9]*']
  workflow_dispatch:

permissions: {}

concurrency: publish-${{ github.ref }}

jobs:
  build-site:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: debian:13
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y make
      - run: make setup site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  # Nothing of the repository's runs with the right to publish.
  deploy-site:
    needs: build-site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container: debian:13
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y make
      - run: make setup web windows dist
      - run: make setup release TAG="$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
