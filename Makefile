# `make help` lists the targets. Everything is written under build/.

BUILD ?= build
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*GRIDSOLVE_VERSION "\(.*\)"/\1/p' src/api/version.h)

CFLAGS ?= -O2 -g -flto=auto -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fstack-clash-protection
LDFLAGS ?= -Wl,-z,relro,-z,now
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wundef -Wcast-qual -Wwrite-strings
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -Iinclude -Isrc \
	$(patsubst -I%,-isystem %,$(shell pkg-config --silence-errors --cflags libcjson libmicrohttpd))
LINK = $(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -pie -pthread -o $@
SERVER_LIBS := -lmicrohttpd -lcjson -lgmp -lm

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
SOURCES := $(sort $(wildcard src/*.c src/*/*.c src/*/*/*.c))
SERVER_OBJECTS := $(call objects,$(filter-out src/factor/program.c,$(SOURCES)))
PROGRAMS := $(BUILD)/gridsolve $(BUILD)/gridsolve-factor

all: $(PROGRAMS) ## build the two programs; installs nothing

$(BUILD)/gridsolve: $(SERVER_OBJECTS)
	$(LINK) $^ $(SERVER_LIBS)

# Never sanitized: a sanitizer needs more address space than this program allows itself.
$(BUILD)/gridsolve-factor $(call objects,src/factor/program.c): override SANITIZE :=
$(BUILD)/gridsolve-factor: $(call objects,src/factor/program.c)
	$(LINK) $^ -lpari

$(BUILD)/obj/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(SOURCE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZE) -fPIE -pthread -MMD -MP -c -o $@ $<

$(call objects,src/api/routes/files.c): openapi.yaml $(wildcard src/web/*)

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
