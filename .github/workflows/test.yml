name: Test

on:
  push:
    branches: ['**']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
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
