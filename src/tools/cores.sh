#!/bin/sh
# Prints how many cores this process may use. nproc is tried first, because it alone leaves out
# cores that the process is barred from. macOS lacks nproc.
nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1
