# shellcheck shell=bash
# These tests give hitstep check files that need another library, or that are C++ under a name for C.

# write_foreign writes each case of foreign.txt under its name. It also writes cases.txt, which has a line
# for each case with its name, its level and words of its message.
write_foreign() {
  cp "$ROOT/src/tests/students/prelude.h" .
  awk '/^== / { close(file); file = $2; print "#include \"prelude.h\"" >file
                print substr($0, 4) >"cases.txt"; next }
       file { print >file }' "$ROOT/src/tests/students/foreign.txt"
}

check_foreign() {
  local name level words line count=0
  write_foreign
  while read -r name level words; do
    line=$(grep -n '// here$' "$name" | cut -d : -f 1)
    fails_with 1 "$words" hitstep check "$name"
    contains stderr.txt "$name:$line: error: "
    fails_with 1 'could not be checked' hitstep check "$name" --csv
    same "$name $(level_column stdout.txt | sed -n 2p)" "$name ${level/none/}"
    count=$((count + 1))
  done <cases.txt
  [ $count -gt 10 ]
}

test_foreign_needs_are_named_at_their_line() {
  needs c++
  check_foreign
}

test_foreign_needs_are_named_at_their_line_by_clang_too() {
  needs clang
  CC=clang CXX=clang++ check_foreign
}

test_foreign_cpp_runs_once_it_is_renamed() {
  needs c++
  write_foreign
  for ending in cpp cc cxx; do
    cp reference.c "ball.$ending"
    fails_with 3 'breaks a law' hitstep check "ball.$ending"
    hitstep trace "ball.$ending" --frames 1 | grep -q "^1,left,ball.$ending,"
  done
}
