#!/bin/sh
# Type-checks each plugin with its code for Xcode projects, which SwiftPM leaves out, against a stand-in of that API.
set -eu
cd "$(dirname "$0")/.."
work=.build/xcode-stand-in
mkdir -p $work
runtime=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')

compile() {
  swiftc "$@" -parse-as-library -swift-version 6 -package-description-version 6.0 -warnings-as-errors \
    -I "$runtime/pm/PluginAPI" -I $work
}

compile -emit-module -module-name XcodeProjectPlugin -o $work/XcodeProjectPlugin.swiftmodule Tests/XcodeStandIn/*.swift
for plugin in Plugins/*; do
  compile -typecheck -module-name "${plugin##*/}" "$plugin"/*.swift
done
