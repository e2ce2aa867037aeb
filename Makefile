PREFIX ?= /usr/local
SWIFT_FLAGS ?=
# How long `make fuzz` runs each target, in seconds.
FUZZ_SECONDS ?= 300
# An l10n for `make install`, `make dist` and `make test-plugins` to take as it is, in place of building one.
BINARY :=
# Where `make dist` writes, and where those files will be published.
DIST := dist
RELEASE_URL :=

DEBUG := .build/debug/l10n
# What gets installed. It has a build folder of its own, so that `swift build -c release` stays up to date.
STANDALONE := .build/standalone/release/l10n
STATIC_LIBXML2 := .build/static-libxml2
STAGE := .build/stage
STAGED := $(STAGE)/bin/l10n
# These two are known only once the binary is staged.
VERSION = $(lastword $(shell $(STAGED) --version))
ARCHIVE = l10n-$(VERSION)-$(shell uname -s | tr A-Z a-z)-$(shell uname -m)
# Absolute, and with the ~ that a shell leaves alone in PREFIX=~/.local expanded.
ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
DESTINATION := $(if $(filter /%,$(firstword $(ROOT))),,$(CURDIR)/)$(ROOT)

# On Linux the binary carries the Swift runtime and libxml2, so that it runs anywhere and starts sooner. macOS has both.
IS_LINUX := $(filter Linux,$(shell uname -s))
STANDALONE_FLAGS := $(if $(IS_LINUX),--static-swift-stdlib --pkg-config-path $(STATIC_LIBXML2) -Xlinker --strip-all)

.PHONY: build setup demo test test-plugins test-libxml2 test-llama test-browser lint generated standalone stage install archive dist bench fuzz clean

build: setup
	swift build --product l10n $(SWIFT_FLAGS)

setup:
	@Scripts/set-up.sh

demo: build
	@Scripts/demo.sh $(DEBUG)

test:
	@Scripts/set-up.sh --testing
	swift test $(SWIFT_FLAGS)

# Without BINARY it builds the tool again inside a client package, so `make test` leaves it out.
test-plugins: setup
ifdef BINARY
	$(MAKE) --silent dist DIST=.build/dist
	Scripts/test-plugins.sh --package .build/dist/l10n-plugins
else
	Scripts/test-plugins.sh
endif

# Needs micromamba, which fetches newer versions of libxml2 than the system's.
test-libxml2: setup
	Scripts/test-libxml2.sh

# Translates through a real llama.cpp server. It downloads the server and a model, so CI leaves it out.
test-llama: $(if $(BINARY),,build)
	Scripts/llama/test.sh $(or $(BINARY),$(DEBUG)) "$(or $(FOLDER),Examples/LocalizeMe)" $(TRANSLATE_FLAGS)

# Reviews a page in headless Chromium. L10N_BROWSER names another build of it.
test-browser: setup
	L10N_BROWSER="$${L10N_BROWSER:-chromium}" swift test $(SWIFT_FLAGS) --filter ReviewPageTests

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

standalone:
	@Scripts/set-up.sh --packaging
	$(if $(IS_LINUX),Scripts/packaging/static-libxml2.sh $(STATIC_LIBXML2))
	swift build -c release --product l10n --scratch-path .build/standalone \
		-debug-info-format none --disable-index-store $(STANDALONE_FLAGS) $(SWIFT_FLAGS)

# The files to install, laid out as below a prefix.
stage: $(if $(BINARY),,standalone)
	rm -rf $(STAGE)
	mkdir -p $(addprefix $(STAGE)/,bin share/man/man1 share/bash-completion/completions share/zsh/site-functions \
		share/fish/vendor_completions.d share/l10n/licenses)
	cp "$(or $(BINARY),$(STANDALONE))" $(STAGED)
	cp Scripts/xcode-build-phase.sh $(STAGE)/share/l10n/
	cp LICENSE $$(ls $(STATIC_LIBXML2)/*.copyright 2>/dev/null) $(STAGE)/share/l10n/licenses/
	LC_ALL=C $(STAGED) completions man > $(STAGE)/share/man/man1/l10n.1
	LC_ALL=C $(STAGED) completions bash > $(STAGE)/share/bash-completion/completions/l10n
	LC_ALL=C $(STAGED) completions zsh > $(STAGE)/share/zsh/site-functions/_l10n
	LC_ALL=C $(STAGED) completions fish > $(STAGE)/share/fish/vendor_completions.d/l10n.fish

install: stage
	@cd $(STAGE) && find . -type f | while read -r file; do \
		if [ -x "$$file" ]; then mode=755; else mode=644; fi; \
		mkdir -p "$(DESTINATION)/$${file%/*}" && install -m $$mode "$$file" "$(DESTINATION)/$$file" || exit 1; \
	done
	@echo "Installed $(DESTINATION)/bin/l10n"

# This machine's archive.
archive: stage
	$(if $(IS_LINUX),$(if $(BINARY),,Scripts/packaging/check-libraries.sh $(STAGED)))
	rm -rf .build/$(ARCHIVE) && cp -R $(STAGE) .build/$(ARCHIVE) && mkdir -p "$(DIST)"
	COPYFILE_DISABLE=1 tar -czf "$(DIST)/$(ARCHIVE).tar.gz" -C .build $(ARCHIVE)

dist: archive
	@Scripts/set-up.sh --packaging
	Scripts/packaging/assemble.sh "$(DIST)" $(VERSION) $(RELEASE_URL)

# FOLDER names an app, or a folder of apps, to measure in place of a generated one.
bench: standalone
	Benchmarks/run.py $(STANDALONE) $(if $(FOLDER),"$(FOLDER)") $(BENCH_FLAGS)

fuzz: setup
	Scripts/fuzz.sh $(FUZZ_SECONDS)

clean:
	rm -rf .build dist
