#!/bin/sh
# Usage: man.sh PROGRAM
# Prints the man page. The commands and options in it come from the program's own help.
set -eu

cat <<PAGE
.TH HITSTEP 1 "" "$("$1" --version)"
.SH NAME
hitstep \- teach rectangle collision with two methods side by side
.SH SYNOPSIS
PAGE
"$1" --help | sed 's/-/\\-/g' | awk '
  /^Usage:/ { started = 1; next }
  !started || /^$/ || /^In the window/ { next }
  /^Options:/ { print ".SH OPTIONS"; next }
  /^  hitstep/ { sub(/^  /, ""); print ".TP\n.B " $0; next }
  /^  \\-/ { sub(/^  /, ""); sub(/  +/, "\n"); print ".TP\n.B " $0; next }
  /^      / { sub(/^ +/, ""); print; next }
  { print ".PP\n" $0 }'
cat <<'PAGE'
.SH DESCRIPTION
hitstep runs one scene twice, with a different answer to a collision in each pane, and shows the
gap, the penetration depth and tunneling.
In the window, Space plays, Right and Left step, Up and Down change the speed, S saves a picture,
and H lists every key. A wall can be dragged with the mouse.
.SH EXIT STATUS
0 for success, 1 for a file or display that cannot be used, 2 for a wrong call, 3 for a failed check.
.SH EXAMPLES
.nf
hitstep thin\-wall \-\-speed 48
hitstep shot floor\-gap \-o slide.pdf
hitstep show corner > mine.ini
hitstep basics \-\-fullscreen
.fi
.SH SEE ALSO
The manual in share/doc/hitstep, under the prefix where hitstep is installed.
PAGE
