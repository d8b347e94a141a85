# `make help` lists the targets. Everything is written under build/.

BUILD ?= build
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
# By way of ${prefix} if it lies under that, so that pkg-config can follow an install that has moved.
PC_LIBDIR = $(subst |,,$(subst |$(PREFIX)/,$${prefix}/,|$(LIBDIR)))
# The compiler knows its own tools, so CC alone is enough to cross-compile.
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
ifeq ($(origin AR),default)
AR = $(shell $(CC) -print-prog-name=ar)
endif
PKG_CONFIG ?= $(or $(shell target=$$($(CC) -dumpmachine 2>/dev/null) && command -v "$$target-pkg-config"),pkg-config)
VERSION := $(shell sed -n 's/.*GS_VERSION "\(.*\)"/\1/p' include/gridsolve/version.h)
MAKEFLAGS += --no-print-directory

CFLAGS ?= -O3 -g -flto=auto -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fstack-clash-protection
LDFLAGS ?= -Wl,-z,relro,-z,now
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wundef -Wcast-qual -Wwrite-strings
# clang takes a function that a header declares, and one file defines as inline, for an inline definition.
WARNINGS += -Wno-static-in-inline
# pkg-config says where the libraries are, if it knows them. Otherwise the compiler has to.
located = $(shell for package in libmicrohttpd libcjson gmp; do $(PKG_CONFIG) $(1) $$package 2>/dev/null; done)
PACKAGE_INCLUDES := $(patsubst -I%,-isystem %,$(call located,--cflags-only-I))
PACKAGE_FOLDERS := $(call located,--libs-only-L)
SOURCE_FLAGS := -std=c11 -D_GNU_SOURCE -Iinclude -Isrc $(PACKAGE_INCLUDES)
LINK = $(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) $(PACKAGE_FOLDERS) -pie -pthread -o $@ $^
SERVER_LIBS := -lmicrohttpd -lcjson -lunistring -lgmp -lm
# PARI factors about 7% faster from its static library, so that is used if the PARI that the linker
# would find first has one.
LINKER_FOLDERS = $(patsubst -L%,%,$(filter -L%,$(subst -L ,-L,$(LDFLAGS)) $(PACKAGE_FOLDERS)))
FIRST_PARI = $(firstword $(wildcard $(foreach f,$(LINKER_FOLDERS),$f/libpari.a $f/libpari.so) \
	$(shell $(CC) -print-file-name=libpari.a)))
PARI_LIBS ?= $(or $(filter %.a,$(FIRST_PARI)),-lpari) -lgmp -lm
REQUIRE = CPPFLAGS='$(PACKAGE_INCLUDES) $(subst ','\'',$(CPPFLAGS))' .ci/require

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1)))
SOURCES := $(sort $(wildcard src/*.c src/*/*.c src/*/*/*.c))
SERVER_OBJECTS := $(call objects,$(filter-out src/factor/program.c,$(SOURCES)))
PROGRAMS := $(BUILD)/gridsolve $(BUILD)/gridsolve-factor
HEADERS := $(wildcard include/gridsolve/*.h)

.PHONY: all run deps install install-programs uninstall dist pictures clean help
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(BUILD)/libgridsolve.a ## build the two programs and the library; installs no package

run: deps ## build and serve; ARGS="--port 9000" passes options
	@$(MAKE) --silent all
	@exec $(BUILD)/gridsolve $(ARGS)

deps: ## install the packages that the build lacks
	@$(REQUIRE) build

install: all install-programs ## copy the programs and the library to DESTDIR and PREFIX (/usr/local)
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/include/gridsolve" $(HEADERS)
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(BUILD)/libgridsolve.a
	install -d "$(DESTDIR)$(LIBDIR)/pkgconfig"
	printf '%s\n' 'prefix=$(PREFIX)' 'includedir=$${prefix}/include' 'libdir=$(PC_LIBDIR)' 'Name: gridsolve' \
		'Description: Exact answers about the square grid' 'Version: $(VERSION)' \
		'Cflags: -I"$${includedir}"' 'Libs: -L"$${libdir}" -lgridsolve -lgmp' \
		>"$(DESTDIR)$(LIBDIR)/pkgconfig/gridsolve.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/gridsolve.pc"

install-programs: $(PROGRAMS) ## copy only the programs
	install -D -m 755 -t "$(DESTDIR)$(PREFIX)/bin" $(PROGRAMS)
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/doc/gridsolve" LICENSE

uninstall: ## remove all of that again
	rm -f "$(DESTDIR)$(PREFIX)/bin/gridsolve" "$(DESTDIR)$(PREFIX)/bin/gridsolve-factor" \
		"$(DESTDIR)$(LIBDIR)/libgridsolve.a" "$(DESTDIR)$(LIBDIR)/pkgconfig/gridsolve.pc"
	rm -rf "$(DESTDIR)$(PREFIX)/include/gridsolve" "$(DESTDIR)$(PREFIX)/share/doc/gridsolve"

dist: ## write a source archive to build/
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/gridsolve-$(VERSION).tar.gz --owner=0 --group=0 --sort=name \
		--transform 's,^,gridsolve-$(VERSION)/,' Makefile Dockerfile LICENSE README.md openapi.yaml \
		docs include src tests .ci .github .clang-format .clang-tidy .dockerignore .gitattributes .gitignore

pictures: all ## redraw the README's pictures in docs/pictures
	docs/pictures/redraw.sh $(BUILD)/gridsolve

clean: ## remove build/
	rm -rf $(BUILD)

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile tests/targets.mk | expand -t 16

$(BUILD)/gridsolve: $(SERVER_OBJECTS)
	$(LINK) $(SERVER_LIBS)

# Never sanitized: a sanitizer needs more address space than this program allows itself.
$(BUILD)/gridsolve-factor $(call objects,src/factor/program.c): override SANITIZE :=
$(BUILD)/gridsolve-factor: $(call objects,src/factor/program.c)
	$(LINK) $(PARI_LIBS)

# One object of plain machine code, which any compiler can link, even into a shared library. Only
# the functions that the headers declare stay global, so no other name can clash with a user's.
$(BUILD)/libgridsolve.a: $(filter src/core/%,$(SOURCES)) $(wildcard src/core/*.h src/core/*/*.h) \
		$(HEADERS) Makefile | $(BUILD)/obj
	$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) -fno-lto -fPIC -r -nostdlib \
		-o $(BUILD)/obj/gridsolve.o $(filter %.c,$^)
	grep -oh 'gs_[a-z0-9_]*(' $(HEADERS) | tr -d '(' >$(BUILD)/obj/public-names
	$(OBJCOPY) --keep-global-symbols=$(BUILD)/obj/public-names $(BUILD)/obj/gridsolve.o
	$(AR) rcs $@ $(BUILD)/obj/gridsolve.o

$(BUILD)/obj/%.o: %.c Makefile | $(BUILD)/obj
	@mkdir -p $(@D)
	$(CC) $(SOURCE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZE) -fPIE -pthread -MMD -MP -c -o $@ $<

$(BUILD)/obj:
	@$(REQUIRE) --check build
	@mkdir -p $@

WEB_FILES := $(notdir $(sort $(wildcard src/web/*.css src/web/*.js)))
$(BUILD)/obj/src/http/files.o: openapi.yaml src/web $(wildcard src/web/*)
$(BUILD)/obj/src/http/files.o $(BUILD)/obj/src/http/files.tidy: private SOURCE_FLAGS += \
	-D'EVERY_WEB_FILE(file)=$(foreach f,$(WEB_FILES),file($(basename $f),$(subst .,,$(suffix $f))))'

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
-include tests/targets.mk
