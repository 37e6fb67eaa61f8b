version: "2"
run:
  build-tags: [ci, nodynamic, desktop, formats]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, unconvert, nolintlint, copyloopvar, intrange, lll]
  settings:
    lll:
      line-length: 120
      tab-width: 4
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
