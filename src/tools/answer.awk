# Usage: awk -v name=METHOD -f answer.awk STARTER HELPERS [METHOD_IT_CALLS.c] METHOD.c
# Prints a built-in method as a model answer: a student's move_box in a file that stands alone. The
# file has the method's own lines with SDL's types, and before them the definitions from STARTER
# and HELPERS that those lines need. Since it is generated, a model answer cannot drift from what
# the code view shows.

# Each record is a paragraph.
BEGIN { RS = "" }

# Collects the helpers. In STARTER and HELPERS, the first paragraph is a heading, and each later one
# defines one name. The starter's own move_box is left out.
FILENAME == ARGV[1] || FILENAME == ARGV[2] {
  if (FNR == 1 && FILENAME == ARGV[1]) includes = substr($0, index($0, "#include"))
  in_move_box = FNR > 1 && (in_move_box || /\nvoid move_box/)
  if (FNR > 1 && !in_move_box) helpers[++helper_count] = $0
  next
}

# A method's first paragraph has its opening comment, which goes above its function.
FNR == 1 {
  is_last = FILENAME == ARGV[ARGC - 1]
  comment = substr($0, 1, index($0, "#include") - 1)
  next
}

# The declaration of another method is dropped, because that method is printed first.
/^MoveFunction / { next }

# Translates a paragraph of a method into a student's types and arguments. The last file's function
# becomes move_box, and any other becomes static.
{
  gsub(/,\n +Walls \*walls/, ", const SDL_FRect *walls, int wall_count")
  gsub(/has_face\(wall, dx, 0, walls\)/, "dx != 0")
  gsub(/has_face\(wall, 0, dy, walls\)/, "dy != 0")
  gsub(/way_out\(box, wall, walls\)/, "way_out(box, wall)")
  gsub(/, walls\)/, ", walls, wall_count)")
  gsub(/const Rect /, "const SDL_FRect ")
  gsub(/\(Rect /, "(SDL_FRect ")
  gsub(/Vec /, "SDL_FPoint ")
  gsub(/double /, "float ")
  if (/^void /) {
    sub(/^void /, is_last ? "@" : "static void ")
    sub(/^@[a-z_]+/, "void move_box")
    $0 = comment $0
  }
  code = code "\n" $0 "\n"
}

# Returns the name of the macro, type or function that a paragraph defines.
function defined_by(paragraph) {
  if (!match(paragraph, /#define [A-Z]+/) && !match(paragraph, /\n} [A-Za-z]+;/)) {
    match(paragraph, /\nstatic [^(]+/)
  }
  paragraph = substr(paragraph, RSTART, RLENGTH)
  sub(/;/, "", paragraph)
  sub(/.*[ *]/, "", paragraph)
  return paragraph
}

# The helpers are taken from last to first, so that each can bring in the ones that it uses.
END {
  for (i = helper_count; i > 0; i--) {
    if (code ~ "[ (]" defined_by(helpers[i]) "[ (;)]") code = "\n" helpers[i] "\n" code
  }
  printf "/* hitstep's method %s as a move_box of its own: a model answer. */\n%s\n%s", name, includes, code
}
