# Prints a method's file with calls to sim/recorder.h added. Each line keeps its number.
#
#   f(..., walls)            a helper or another method is called: note the line
#   box->x += ... dx ...;    a move
#   box->x = old.x;          a copy: the box is put back (also *box = old; and box->x -= dx;)
#   box->x ...= ...;         any other change of the box
#   dx = ...;                the rest of the move changes

BEGIN {
  print "#include \"sim/recorder.h\""
  print "static const char this_file[] = \"" ARGV[1] "\";"
  print "#line 1 \"" ARGV[1] "\""
}

# The line without its comments, which may have begun on an earlier one.
function uncommented(rest,    code) {
  while (in_comment ? match(rest, /\*\//) : match(rest, /\/[*\/]/)) {
    if (!in_comment) code = code substr(rest, 1, RSTART - 1) " "
    if (substr(rest, RSTART, 2) == "//") return code
    rest = substr(rest, RSTART + 2)
    in_comment = !in_comment
  }
  return in_comment ? code : code rest
}

# One assignment, given as "box->x +=" and "dx", with its call.
function recorded(left, right,    axis) {
  axis = left ~ /(>|d)x/ ? "AXIS_X" : "AXIS_Y"
  if (left !~ /box/) return left right ", record_rest(" here ", " axis ")"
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

# A statement may take several lines: `text` gathers them.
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
