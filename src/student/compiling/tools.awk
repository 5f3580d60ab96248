# This script reads what the compiler prints for -v -E -dM, and lines of the form TOOL=PATH. It writes
# the compiler's own files and folders, one a line, into the file that the variable TOOLS names. The
# confined compiler may read those. It also prints which compiler it is, as in gcc-12 or clang-14.

# Adds a path to the list. A stray colon in a list of paths gives an empty one, which would stand for
# the user's working folder. So an empty path is left out, as are . and /.
function allow(path) {
  if (path !~ /^\.?\/?$/) print (path ~ /^\// ? "" : ENVIRON["PWD"] "/") path >ENVIRON["TOOLS"]
}

# A compiler that brings its own assembler and linker has them in the folder with itself.
function allow_programs(folder) {
  allow(folder)
  allow(folder "/../lib")
}

sub(/^(TOOL|COLLECT_GCC)=/, "") { allow($0) }
sub(/^InstalledDir: /, "") { allow_programs($0) }
sub(/^(COMPILER|LIBRARY)_PATH=/, "") {
  for (i = split($0, paths, ":"); i > 0; i--) allow(paths[i])
  if (sub(/\/bin\/\.\.\/.*/, "/bin", paths[1])) allow_programs(paths[1])
}

/^End of search list/ { lists_headers = 0 }
lists_headers && sub(/^ /, "") { allow($0) }
/search starts here:$/ { lists_headers = 1 }

$2 == "__GNUC__" { gcc = $3 }
$2 == "__clang_major__" { clang = $3 }
END { print (clang ? "clang-" clang : "gcc-" gcc) }
