#!/bin/sh
# cc.sh ARGUMENT...: emcc, but quicker. To start emcc takes longer than to compile most files, so what
# needs no linking goes straight to its clang, with the flags that emcc would add. web.mk sets both.
case " $* " in
*" -c "* | *" -E "*)
  # shellcheck disable=SC2086 # a list of words
  exec "$EMCC_CLANG" $EMCC_FLAGS "$@"
  ;;
esac
exec emcc "$@"
