# This script reads what nm -P lists for a student's object file. It succeeds if the file calls only
# functions that remember nothing, so that all it can remember is in its own variables.

# Every such file has this symbol. If it is not listed, nm has failed.
$1 == "hitstep_form" { is_listed = 1 }

# Only undefined symbols come from outside the file. Those that remember nothing are skipped.
$2 != "U" { next }
$1 ~ /^(__sanitizer_cov_|__ubsan_|__stack_chk_|__assert_fail$|_GLOBAL_OFFSET_TABLE_$)/ { next }
$1 ~ /^(abs|mem(cpy|move|set)|f?printf|f?puts|putchar|fwrite|fflush|stdout|stderr)$/ { next }
$1 ~ /^(ceil|copysign|fabs|floor|fmax|fmin|fmod|hypot|l?round|pow|sqrt|trunc)f?$/ { next }
$1 ~ /^SDL_(Log|Delay|fabsf?|[A-Za-z]*(Rect|Intersection)F?)$/ { next }
{ calls_others = 1 }
END { exit calls_others || !is_listed }
