#!/bin/sh
# Usage: xz.sh FILE
# This script prints one of the compiler's files, compressed with xz. The page's decoder knows only the
# check CRC32, and needs as much memory as the dictionary has. pb=0 suits data that is not aligned.
set -eu

xz --stdout --threads=1 --check=crc32 --lzma2=preset=6,pb=0,lc=4,nice=32,dict=16MiB "$1"
