# Some files of a library have a licence of their own. This script prints the licence comments of the
# files that are linked in, and of all the files that they include.
# The input has the path of each of the library's source files, one on a line. `linked` names the linked
# objects, without their extensions. `usual` is a pattern that matches the library's main licence, which
# is not printed again.

function name_of(path) {
  sub(/.*\//, "", path)
  return path
}

function print_if_notice(path, comment,    words) {
  words = tolower(comment)
  gsub(/[^a-z0-9]+/, " ", words)
  if (words ~ /copyright/ && words ~ /permission|licen[cs]e|redistribut/ && words !~ usual && !printed[words]++) {
    printf "\nIn %s:\n\n%s", path, comment
  }
}

function read_file(path,    line, comment, in_block) {
  while ((getline line <path) > 0) {
    if (in_block || line ~ /^[ \t]*\/[*\/]/) {
      in_block = (in_block || line ~ /^[ \t]*\/\*/) && line !~ /\*\//
      comment = comment line "\n"
      continue
    }
    print_if_notice(path, comment)
    comment = ""
    if (line ~ /^[ \t]*#[ \t]*include[ \t]*"/ && split(line, quoted, "\"") == 3) queue[++queued] = name_of(quoted[2])
  }
  close(path)
}

{ paths[name_of($0)] = paths[name_of($0)] " " $0 }

END {
  count = split(linked, objects)
  for (i = 1; i <= count; i++) {
    queue[++queued] = objects[i] ".c"
    queue[++queued] = objects[i] ".cc"
  }
  for (i = 1; i <= queued; i++) {
    count = seen[queue[i]]++ ? 0 : split(paths[queue[i]], namesakes)
    for (j = 1; j <= count; j++) read_file(namesakes[j])
  }
}
