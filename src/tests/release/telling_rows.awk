# Of a trace, prints the rows that tell something: a body's last, and each that does not follow from
# its row before. A row follows if only the frame's number went on, or if the body also moved by its
# velocity and gained as much vy as the time before. So no row can change unseen.
BEGIN { FS = "," }

# Each number is rounded to 6 decimals.
function near(a, b) { return a - b < 0.0000025 && b - a < 0.0000025 }

function follows(was, gained,    i) {
  if ($1 != was[1] + 1) return 0
  for (i = 2; i <= NF; i++) if (i != 5 && i != 6 && i != 8 && $i "" != was[i] "") return 0
  if ($5 == was[5] && $6 == was[6] && $8 == was[8]) return $7 == 0 && $8 == 0 || $9 $12 != ""
  return $9 $12 == "" && near($5, was[5] + $7) && near($6, was[6] + $8) && near($8, was[8] + gained)
}

{
  row[NR] = $0
  body = $2 FS $4
  split(row[last[body]], was)
  tells[NR] = !follows(was, gain[body])
  gain[body] = $8 - was[8]
  last[body] = NR
}

END {
  for (body in last) tells[last[body]] = 1
  for (i = 2; i <= NR; i++) if (tells[i]) print row[i]
}
