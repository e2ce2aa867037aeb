PREFIX ?= /usr/local
SWIFT_FLAGS ?=
# How long `make fuzz` runs each target, in seconds.
FUZZ_SECONDS ?= 300

DEBUG := .build/debug/l10n
# What gets installed. It has a build folder of its own, so that `swift build -c release` stays up to date.
STANDALONE := .build/standalone/release/l10n
STAGE := .build/stage
# Absolute, and with the ~ that a shell leaves alone in PREFIX=~/.local expanded.
ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
DESTINATION := $(if $(filter /%,$(firstword $(ROOT))),,$(CURDIR)/)$(ROOT)

# On Linux the binary carries the Swift runtime, so that it needs no toolchain and starts sooner. macOS has its own.
ifeq ($(shell uname -s),Linux)
STANDALONE_FLAGS := --static-swift-stdlib -Xlinker --strip-all
endif

.PHONY: build setup demo test test-plugins lint generated standalone stage install dist bench fuzz clean

build: setup
	swift build --product l10n $(SWIFT_FLAGS)

setup:
	@Scripts/set-up.sh

demo: build
	@Scripts/demo.sh $(DEBUG)

test: setup
	swift test $(SWIFT_FLAGS)

# It builds the tool again inside a client package, so `make test` leaves it out.
test-plugins: setup
	Scripts/test-plugins.sh

lint:
	swift format lint --strict --parallel --recursive Package.swift Sources Plugins Tests Benchmarks Fuzz

# Brings the tool's own tables and the generated pages in line with the code. It fails while German has stubs:
# translate those, and run it again.
generated: build
	LC_ALL=C $(DEBUG) completions markdown > docs/commands.md
	LC_ALL=C $(DEBUG) rules --format markdown > docs/rules.md
	$(DEBUG) extract --prune
	$(DEBUG) stub de
	Scripts/embed-messages.sh
	$(DEBUG) diff en de

standalone: setup
	swift build -c release --product l10n --scratch-path .build/standalone $(STANDALONE_FLAGS) $(SWIFT_FLAGS)

# The files to install, laid out as below a prefix.
stage: standalone
	rm -rf $(STAGE)
	mkdir -p $(addprefix $(STAGE)/,bin share/man/man1 share/bash-completion/completions share/zsh/site-functions \
		share/fish/vendor_completions.d share/l10n)
	cp $(STANDALONE) $(STAGE)/bin/
	cp LICENSE Scripts/xcode-build-phase.sh $(STAGE)/share/l10n/
	LC_ALL=C $(STANDALONE) completions man > $(STAGE)/share/man/man1/l10n.1
	LC_ALL=C $(STANDALONE) completions bash > $(STAGE)/share/bash-completion/completions/l10n
	LC_ALL=C $(STANDALONE) completions zsh > $(STAGE)/share/zsh/site-functions/_l10n
	LC_ALL=C $(STANDALONE) completions fish > $(STAGE)/share/fish/vendor_completions.d/l10n.fish

install: stage
	@cd $(STAGE) && find . -type f | while read -r file; do \
		if [ -x "$$file" ]; then mode=755; else mode=644; fi; \
		mkdir -p "$(DESTINATION)/$${file%/*}" && install -m $$mode "$$file" "$(DESTINATION)/$$file" || exit 1; \
	done
	@echo "Installed $(DESTINATION)/bin/l10n"

dist: stage
	@name=l10n-$$($(STANDALONE) --version | awk '{ print $$NF }')-$$(uname -s | tr A-Z a-z)-$$(uname -m) && \
		mkdir -p dist && rm -rf .build/$$name && cp -R $(STAGE) .build/$$name && \
		tar -czf dist/$$name.tar.gz -C .build $$name && echo dist/$$name.tar.gz

# FOLDER names an app to measure in place of a generated one.
bench: standalone
	Benchmarks/run.py $(STANDALONE) $(if $(FOLDER),"$(FOLDER)")

fuzz: setup
	Scripts/fuzz.sh $(FUZZ_SECONDS)

clean:
	rm -rf .build dist
