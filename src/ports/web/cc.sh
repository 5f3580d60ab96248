#!/bin/sh
# Usage: cc.sh ARGUMENT...
# This script does the job of emcc, but faster. Starting emcc takes longer than compiling most files. So
# a command that links nothing goes straight to emcc's clang, with the flags that emcc would add. web.mk
# sets EMCC_CLANG and EMCC_FLAGS.
case " $* " in
*" -c "* | *" -E "*)
  # shellcheck disable=SC2086 # The flags are a list of words.
  exec "$EMCC_CLANG" $EMCC_FLAGS "$@"
  ;;
esac
exec emcc "$@"
