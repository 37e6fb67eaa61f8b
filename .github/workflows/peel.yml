name: Peel

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # Ubuntu has Chromium only as a snap.
    steps:
      - run: apt-get update -qq && apt-get install -y -qq bzip2 ca-certificates curl git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: brew install poppler
      - run: make test build

  windows:
    runs-on: windows-latest
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      # Git for Windows brings pdftotext.
      - run: go test -timeout 40m -tags ci,nodynamic ./...
      - run: go build -tags nodynamic .

  packages:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows]
    strategy:
      matrix:
        include:
          # The oldest system, so that the program runs on newer ones.
          - { system: ubuntu-22.04, command: make package }
          - { system: macos-latest, command: fyne-cross/macos/package }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.system }}
          path: fyne-cross/dist/peel-*

  release:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." peel-*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make web
      - run: GOOS=js GOARCH=wasm fyne-cross/documents fyne-cross/dist/web . github.com/gen2brain/heic github.com/gen2brain/avif
      - uses: actions/upload-pages-artifact@v3
        with:
          path: fyne-cross/dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
