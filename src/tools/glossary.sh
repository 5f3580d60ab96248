#!/bin/sh
# glossary.sh LAYER... checks the first column of the tables in docs/glossary.md. That column must
# name each type that one of these folders of src/ declares in a header and another one uses. It
# must name no type that is gone.
set -eu

cd src
# shellcheck disable=SC2046 # The files' names have no spaces.
awk '
  function words_of(line, words) { return split(line, words, /[^A-Za-z0-9_]+/) }

  FILENAME ~ /\.md$/ {
    if (/^\| `/) {
      split($0, cells, "|")
      for (i = words_of(cells[2], words); i > 0; i--) if (words[i] != "") listed[words[i]] = 1
    }
    next
  }

  # A word in a comment or in a string is no use of a type.
  {
    if (in_comment && !sub(/.*\*\//, "")) next
    gsub(/"([^"\\]|\\.)*"/, "")
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, "")
    in_comment = sub(/\/\*.*/, "")
    folder = FILENAME
    sub(/\/.*/, "", folder)
    for (i = words_of($0, words); i > 0; i--) used[words[i], folder] = 1
    folders[folder] = 1
  }

  # The name of a type stands last in its typedef, or before the parameters of a function type.
  FILENAME ~ /\.h$/ && /^(typedef .*[;(]|\} [A-Z][A-Za-z]*;)/ {
    sub(/(\(.*|; *)$/, "")
    home[$NF] = folder
  }

  END {
    for (type in home) {
      for (folder in folders) {
        if (folder != home[type] && (type, folder) in used && !(type in listed)) {
          print "docs/glossary.md lacks " type ", which src/" folder " uses."
          wrong = 1
        }
      }
    }
    for (type in listed) {
      if (!(type in home)) {
        print "docs/glossary.md has " type ", which no header declares."
        wrong = 1
      }
    }
    exit wrong
  }' ../docs/glossary.md $(find "$@" -name '*.[ch]')
