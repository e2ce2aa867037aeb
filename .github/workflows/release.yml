name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    runs-on: ${{ matrix.runner }}
    # A Linux binary needs at least the glibc that it was built with, so it is built on an old one.
    container: ${{ startsWith(matrix.runner, 'ubuntu') && 'swift:6.3-jammy' || '' }}
    timeout-minutes: 45
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y make
      - run: make archive
      - name: Require the tag to name the tool's version
        run: test "$(.build/stage/bin/l10n --version)" = "l10n ${GITHUB_REF_NAME#v}"
      - run: make test-plugins BINARY=.build/standalone/release/l10n
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Run the Linux archive where there is neither Swift nor libxml2
        run: |
          mkdir unpacked
          tar -xzf dist/l10n-*-linux-x86_64.tar.gz -C unpacked --strip-components 1
          docker run --rm -v "$PWD:/checkout:ro" debian:stable-slim /checkout/Scripts/demo.sh /checkout/unpacked/bin/l10n
      - name: Make the artifact bundle, the plugin package, the formula and the checksums
        run: >-
          Scripts/packaging/assemble.sh dist "${GITHUB_REF_NAME#v}"
          "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          dist/*.tar.gz dist/*.zip dist/l10n.rb dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
