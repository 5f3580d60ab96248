# shellcheck shell=bash
# These tests cover characters that the built-in fonts lack. They use fonts/blocks.ttf, a variable font
# that draws its characters as plain blocks:
#   一 and א are a tall block.
#   二 and ב are a low block.
#   三 is a hairline in the default instance, Thin, and the tall block in Regular.

install_only_blocks() {
  echo "<fontconfig><dir>$ROOT/src/tests/fonts</dir><cachedir>$PWD/cache</cachedir></fontconfig>" \
    >fonts.conf
  # cairo 1.16 never frees a variable font's list of axes. LeakSanitizer sees the function that is named
  # here only if it unwinds the stack in the slow way.
  echo leak:cairo_ft_font_face_create_for_ft_face >leaks.supp
  export LSAN_OPTIONS=suppressions=$PWD/leaks.supp:print_suppressions=0:fast_unwind_on_malloc=0
}

# titled NAME TITLE makes a picture with that title as NAME.png, and again by way of a PDF as
# NAME-pdf.png. Any warning goes to NAME.txt.
titled() {
  FONTCONFIG_FILE=$PWD/fonts.conf hitstep shot --title "$2" -o "$1.png" 2>"$1.txt"
  FONTCONFIG_FILE=$PWD/fonts.conf hitstep shot --title "$2" -o "$1.pdf"
  pdftoppm -png -singlefile -scale-to 960 "$1.pdf" "$1-pdf"
}

titles_look_alike() {
  install_only_blocks
  titled a "$1"
  titled b "$2"
  same "$(cat a.txt b.txt)" ''
  same_pixels a.png b.png
  # A PDF rounds the positions of glyphs, which can shade an edge, so the comparison is fuzzy. A wrong
  # block still fails it, because that turns white pixels black.
  compare -metric AE -fuzz 50% a-pdf.png b-pdf.png null:
}

test_a_fallback_font_draws_what_the_built_in_ones_lack() {
  install_only_blocks
  titled tall 一
  titled low 二
  same "$(cat tall.txt low.txt)" ''
  fails_with 1 differ same_pixels tall.png low.png
  fails_with 1 differ same_pixels tall-pdf.png low-pdf.png
  titled absent 四
  contains absent.txt U+56DB
}

test_a_right_to_left_font_starts_at_the_right() {
  titles_look_alike אב 二一
}

test_a_variable_font_is_drawn_in_its_regular_instance() {
  titles_look_alike 三 一
}

test_a_number_stands_among_right_to_left_words_by_the_rules_of_unicode() {
  titles_look_alike 48אב 二一48
  titles_look_alike xאא48בy x二48一一y
}

test_brackets_in_a_right_to_left_line_are_mirrored() {
  titles_look_alike 'א(ב)' '(二)一'
}
