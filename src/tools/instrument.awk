# Usage: awk -f instrument.awk METHOD.c
# Prints a method's source with calls to the recorder (sim/recorder.h) added, so that the program
# can show the method step by step. Each line keeps its number. The calls depend on how a statement
# is spelled:
#
#   f(..., walls)            record_at notes the line that calls a helper or another method.
#   box->x += ... dx ...;    record_move notes a move.
#   box->x = old.x;          record_back notes a move back, as for *box = old; and box->x -= dx;
#   box->x ...= ...;         record_change notes any other change of the box.
#   dx = ...;                record_remaining_move notes that less of the move is left.

BEGIN {
  print "#include \"sim/recorder.h\""
  print "static const char this_file[] = \"" ARGV[1] "\";"
  print "#line 1 \"" ARGV[1] "\""
}

# Returns the line without its comments. A comment may have begun on an earlier line.
function uncommented(rest,    code) {
  while (in_comment ? match(rest, /\*\//) : match(rest, /\/[*\/]/)) {
    if (!in_comment) code = code substr(rest, 1, RSTART - 1) " "
    if (substr(rest, RSTART, 2) == "//") return code
    rest = substr(rest, RSTART + 2)
    in_comment = !in_comment
  }
  return in_comment ? code : code rest
}

# Returns an assignment with its call to the recorder added. The assignment comes in two halves,
# such as "box->x +=" and "dx".
function recorded(left, right,    axis) {
  axis = left ~ /(>|d)x/ ? "AXIS_X" : "AXIS_Y"
  if (left !~ /box/) return left right ", record_remaining_move(" here ", " axis ")"
  if (left ~ /\+=/ && right ~ /[^A-Za-z0-9_]d[xy]([^A-Za-z0-9_]|$)/)
    return left " record_move(" here ", " axis ", " right ")"
  if (left ~ /[xy] *=/ && right ~ /^ *[A-Za-z0-9_.]+$/ || left ~ /-=/ && right ~ /^ *d[xy]$/)
    return left right ", record_back(" here ", box)"
  return left right ", record_change(" here ", box, " (left ~ /[-+*\/]=/ ? "false" : "true") ")"
}

{
  here = "record_at(walls, this_file, " NR ")"
  line = uncommented($0)
  gsub(/ walls\)/, " " here ")", line)
  text = text line "\n"
}

# A statement may take several lines, so `text` gathers lines until one ends a statement or a block.
line ~ /[;{}] *$/ {
  while (match(text, /[ )](\*box|box->[xy]|d[xy]) *[-+*\/]?=[^=;][^;]*;/)) {
    assignment = substr(text, RSTART + 1, RLENGTH - 2)
    printf "%s", substr(text, 1, RSTART)
    text = substr(text, RSTART + RLENGTH - 1)
    equals = index(assignment, "=")
    printf "%s", recorded(substr(assignment, 1, equals), substr(assignment, equals + 1))
  }
  printf "%s", text
  text = ""
}

END { printf "%s", text }
