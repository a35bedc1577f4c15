site_name: fewest
docs_dir: build/site-pages
site_dir: build/site
use_directory_urls: false
# No font or script comes from another host.
theme:
  name: material
  font: false
  features: [navigation.sections]
markdown_extensions: [tables, fenced_code, codehilite: { guess_lang: false, css_class: highlight }]
nav:
  - Start: README.md
  - Open the studio: studio/index.html
  - Jobs:
      - docs/judges.md
      - docs/tables.md
      - docs/routing.md
      - docs/levels.md
      - docs/leaflets.md
      - docs/setters.md
      - docs/worksheets.md
      - docs/certificates.md
      - docs/studio.md
  - Reference:
      - docs/installing.md
      - docs/command.md
      - docs/options.md
      - docs/swaps.md
      - docs/folds.md
      - docs/formats.md
      - docs/json.md
      - docs/library.md
      - docs/python.md
      - examples/README.md
      - CHANGELOG.md
  - Methods:
      - docs/methods/reading.md
      - docs/methods/chessboard.md
      - docs/methods/prism.md
      - docs/methods/any-target.md
      - docs/methods/rules.md
      - docs/methods/all-layers.md
      - docs/methods/some-layers.md
      - docs/methods/choices.md
      - docs/methods/counting.md
      - docs/methods/certificates.md
      - docs/performance.md
  - The source:
      - docs/architecture.md
      - CONTRIBUTING.md
