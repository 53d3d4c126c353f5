name: Rulings

on: [push, pull_request]

permissions:
  contents: read

jobs:
  rulings:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/gatherkin
          key: gatherkin-VERSION-${{ runner.os }}-${{ vars.GATHERKIN_GIT }}
      # Put the URL of Gatherkin's Git repository in the repository variable GATHERKIN_GIT.
      - if: steps.cache.outputs.cache-hit != 'true'
        env:
          GATHERKIN_GIT: ${{ vars.GATHERKIN_GIT }}
        run: cargo install --locked gatherkin --version VERSION --git "${GATHERKIN_GIT:?set this repository variable}"
      - run: gatherkin data sync
      - run: gatherkin check
      - run: gatherkin run --html report.html --markdown summary.md
      - if: ${{ !cancelled() && hashFiles('summary.md') != '' }}
        run: cat summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: report.html
      - run: gatherkin prove
