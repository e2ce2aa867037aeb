name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, Swift ${{ matrix.swift }}
    runs-on: ubuntu-latest
    container: swift:${{ matrix.swift }}-jammy
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - swift: "6.3"
            command: .ci/run
          # The oldest that Package.swift allows. Its formatter and its warnings differ, so it only runs the tests.
          - swift: "6.0"
            command: make test
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y make python3
      - run: ${{ matrix.command }}

  macos:
    name: macOS, Xcode ${{ matrix.xcode }}
    runs-on: macos-15
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # Xcode 16.2 has Swift 6.0.
        xcode: ["16.2", "26.0"]
    env:
      DEVELOPER_DIR: /Applications/Xcode_${{ matrix.xcode }}.app/Contents/Developer
    steps:
      - uses: actions/checkout@v4
      - run: make test
      - run: make test-plugins BINARY=.build/debug/l10n
      - name: Build the library for iOS
        run: >-
          swift build --target L10nKit --scratch-path .build/ios
          --triple arm64-apple-ios16.0 --sdk "$(xcrun --sdk iphoneos --show-sdk-path)"
