#!/bin/sh
# Prints how many cores there are to use. Only nproc knows if some are barred, and macOS lacks it.
nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1
