name: Test

on:
  push:
    branches: ['**']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # gcc 12's AddressSanitizer fails at random on a kernel with vm.mmap_rnd_bits = 32, and a container
    # cannot change that setting. So the runner is pinned, and a newer one must be tried first.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      # The tests need ended processes to be collected, and the browsers need shared memory.
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y make
      - run: bash .ci/run
        env:
          # Firefox refuses a home that belongs to another user, as the runner's does.
          HOME: /root
