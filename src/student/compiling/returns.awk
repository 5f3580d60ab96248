# Usage: awk -v zero=VALUE -f returns.awk WARNINGS SOURCE
# This script prints the source with `return VALUE;` before each } at which the compiler has warned that
# a function ends without a return. It fails if there is no such }. worker.js does the same in the page.

FNR == NR {
  if (/reaches end of non-void|does not return a value|no return statement/) warnings[++count] = $0
  next
}

# The first line of the source is hitstep's #line, which gives the file's name in quotes.
FNR == 1 { split($0, quoted, "\"") }

# gcc counts a tab as several columns, so the warning's column is used only if the line has several }.
{
  for (i = count; i > 0; i--) {
    split(warnings[i], fields, ":")
    if (fields[1] != quoted[2] || fields[2] + 1 != FNR) continue
    column = /^[^}]*[}][^}]*$/ ? index($0, "}") : fields[3]
    if (substr($0, column, 1) != "}") continue
    $0 = substr($0, 1, column - 1) "return " zero ";" substr($0, column)
    found = 1
  }
  print
}

END { exit !found }
