name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      # The sanitizers of gcc 12 cannot start with more randomness in their addresses.
      - run: sudo sysctl vm.mmap_rnd_bits=28
      # .ci/run installs Debian's packages, and needs a newer Node than Debian's.
      - run: docker run --rm --init --shm-size 1g --volume "$PWD:/src" --workdir /src node:20-bookworm .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: make test-image
