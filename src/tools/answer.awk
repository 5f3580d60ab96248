# awk -v name=METHOD -f answer.awk STARTER HELPERS [METHOD_IT_CALLS.c] METHOD.c
# Prints a method as a student's move_box that stands alone: its own lines with SDL's types, after
# the paragraphs of the starter and the helpers that it needs. So an answer cannot drift from what
# the code view shows.
BEGIN { RS = "" }

# Those of the starter and the helpers that define one name each. The first is a heading.
FILENAME == ARGV[1] || FILENAME == ARGV[2] {
  if (FNR == 1 && FILENAME == ARGV[1]) includes = substr($0, index($0, "#include"))
  in_move_box = FNR > 1 && (in_move_box || /\nvoid move_box/)
  if (FNR > 1 && !in_move_box) helpers[++helper_count] = $0
  next
}

FNR == 1 {
  is_last = FILENAME == ARGV[ARGC - 1]
  comment = substr($0, 1, index($0, "#include") - 1)
  next
}

/^MoveFunction / { next }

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

function defined_by(paragraph) {
  if (!match(paragraph, /#define [A-Z]+/) && !match(paragraph, /\n} [A-Za-z]+;/)) {
    match(paragraph, /\nstatic [^(]+/)
  }
  paragraph = substr(paragraph, RSTART, RLENGTH)
  sub(/;/, "", paragraph)
  sub(/.*[ *]/, "", paragraph)
  return paragraph
}

END {
  for (i = helper_count; i > 0; i--) {
    if (code ~ "[ (]" defined_by(helpers[i]) "[ (;)]") code = "\n" helpers[i] "\n" code
  }
  printf "/* hitstep's method %s as a move_box of its own: a model answer. */\n%s\n%s", name, includes, code
}
