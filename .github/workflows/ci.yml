name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release -p gatherkin
      - uses: actions/upload-artifact@v4
        with:
          name: gatherkin
          path: target/release/gatherkin
          retention-days: 1

  scenarios:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: gatherkin
      # The report job judges and annotates, so here only a run that could not be made is an error.
      - name: Play this shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          chmod +x gatherkin
          env -u GITHUB_ACTIONS ./gatherkin run --shard "$SHARD/$SHARDS" --results "shard-$SHARD.json" > run.log || [ $? -eq 1 ]
          tail -n 1 run.log
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json
          if-no-files-found: error

  report:
    needs: scenarios
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "{gatherkin,shard-*}"
          merge-multiple: true
      # With no such results, any failure fails the job.
      - name: Fetch the main branch's latest results
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          runs=$(gh run list --workflow ci.yml --branch main --event push --status completed --json databaseId --jq '.[].databaseId')
          for run in $runs; do
            if gh run download "$run" --name report --dir baseline; then break; fi
          done
      - name: Merge and compare
        run: |
          chmod +x gatherkin
          if [ -f baseline/results.json ]; then set -- --baseline baseline/results.json; fi
          ./gatherkin report shard-*.json "$@" --results report/results.json --html report/index.html \
            --markdown report/summary.md --junit report/junit.xml --cucumber-json report/cucumber.json
      - name: Publish the report
        id: publish
        if: ${{ !cancelled() && hashFiles('report/results.json') != '' }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: report
      - name: Publish the summary
        if: ${{ !cancelled() && steps.publish.outcome == 'success' }}
        env:
          URL: ${{ steps.publish.outputs.artifact-url }}
        run: printf '\n[The full report](%s)\n' "$URL" | cat report/summary.md - >> "$GITHUB_STEP_SUMMARY"
