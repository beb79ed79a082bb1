project:
  type: website
  pre-render: python ../.ci/manual.py
  render: ["*.ipynb", index.md, CHANGELOG.md, "docs/*.md"]

format:
  html:
    theme: cosmo
    toc: true
    code-overflow: wrap

website:
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start
        href: index.md
      - section: Manual
        contents:
          - docs/guide.md
          - docs/concepts.md
          - docs/extend.md
          - docs/zerodiff.md
          - docs/results.md
          - docs/sweeps.md
          - docs/speed.md
          - docs/departures.md
          - docs/formats.md
          - docs/citations.md
          - docs/contributing.md
          - CHANGELOG.md
      - { section: Ground, contents: "0*.ipynb" }
      - { section: Data, contents: "1*.ipynb" }
      - { section: Concepts, contents: "2*.ipynb" }
      - { section: From photos, contents: "3*.ipynb" }
      - { section: Without photos, contents: "4*.ipynb" }
      - { section: Use, contents: "5*.ipynb" }
      - { section: Results, contents: "6*.ipynb" }

metadata-files: [nbdev.yml]
