# The same scripts that a developer runs. Tests that need outside data say that they are skipped.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.script }} on Debian ${{ matrix.debian }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - {debian: 12, script: test, arguments: -DUMWELT_WERROR=ON}
          - {debian: 13, script: test, arguments: -DUMWELT_WERROR=ON}
          - {debian: 12, script: lint}
          - {debian: 12, script: sanitize}
          - {debian: 12, script: fuzz}
    container:
      image: debian:${{ matrix.debian }}
      # The tests with Monado make mounts and namespaces of their own.
      options: --privileged
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: scripts/${{ matrix.script }} ${{ matrix.arguments }}
      - if: matrix.script == 'test'
        run: scripts/package
      - if: matrix.script == 'test'
        uses: actions/upload-artifact@v4
        with:
          name: umwelt-debian-${{ matrix.debian }}
          path: build/*.deb
