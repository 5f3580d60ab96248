# shellcheck shell=bash
# These tests read hitstep's figures with other people's tools. A figure is the drawing alone, cropped,
# on a transparent ground.

# alike_on_green A B checks that the mean difference of two pictures is under 0.6% of full scale. They
# lie on a green that hitstep never uses, so that their transparency counts.
alike_on_green() {
  local difference
  difference=$(convert "$1" "$2" -background '#00FF00' -alpha remove -alpha off -filter Box -resize 25% \
    -compose difference -composite -format '%[fx:round(10000*mean)]' info:)
  [ "$difference" -lt 60 ] || complain "$1 and $2 differ by $difference in 10000"
}

test_a_figure_is_transparent_and_alike_as_png_svg_and_pdf() {
  for options in 'thin-wall' 'thin-wall --speed 48 --theme dark' 'tile-seam --frame highlight'; do
    # shellcheck disable=SC2086 # The options are a list of words.
    for format in png pdf svg; do hitstep shot $options --figure -o a.$format; done
    pngcheck -q a.png
    same "$(convert a.png -format '%[fx:p{0,0}.a] %[fx:maxima.a]' info:)" '0 1'
    pdftocairo -r 72 -singlefile -png -transp a.pdf from-pdf
    rsvg-convert a.svg -o from-svg.png
    same "$(identify -format '%wx%h ' from-svg.png from-pdf.png)" "$(identify -format '%wx%h ' a.png a.png)"
    alike_on_green a.png from-pdf.png
    alike_on_green a.png from-svg.png
  done
  convert a.png -background white -flatten opaque.png
  if alike_on_green a.png opaque.png; then complain 'the comparison cannot see a ground'; fi
}

test_no_figure_has_pixels_in_its_svg_or_pdf() {
  local scene
  for scene in "$ROOT"/assets/scenes/*.ini; do
    for format in pdf svg; do hitstep shot "$scene" --view scene --frame highlight --figure -o a.$format; done
    same "$scene $(pdfimages -list a.pdf | tail -n +3 | wc -l)" "$scene 0"
    if grep -qE '<image|<mask|<filter' a.svg; then complain "$scene has pixels in its SVG"; fi
  done
}

test_a_figure_opens_at_its_moment() {
  local options=(corner --frame 12 --phase 2 --speed 7.3 --pane right --theme dark)
  hitstep shot "${options[@]}" --figure -o figure.png
  hitstep shot figure.png --figure -o again.png
  cmp figure.png again.png
  hitstep shot figure.png -o slide.png
  hitstep shot "${options[@]}" -o made.png
  cmp slide.png made.png
}

test_the_wall_stays_in_its_place_through_the_figures_of_a_frame() {
  for phase in 1 2 3; do
    hitstep shot --frame 9 --phase $phase --pane left --figure -o $phase.png
    convert $phase.png -alpha extract -gravity south -crop x16+0+0 +repage -threshold 50% foot-$phase.png
  done
  same "$(identify -format '%wx%h\n' [123].png | sort -u | wc -l)" 1
  same "$(identify -format '%@\n' foot-[123].png | sort -u | wc -l)" 1
  same "$(convert foot-1.png -format '%[fx:maxima]' info:)" 1
  if same_pixels 1.png 3.png; then complain 'the steps look the same'; fi
}

test_a_figure_shows_a_students_mistake_under_the_files_name() {
  hitstep shot --left "$ROOT/src/tests/students/wrong-near-margin.c" --figure -o a.pdf
  pdftotext a.pdf a.txt
  contains a.txt wrong-near-margin.c
  contains a.txt 'Push to wall edge'
}

test_where_there_is_no_figure_a_message_says_why() {
  fails_with 2 'not a GIF' hitstep shot --figure -o a.gif
  fails_with 2 'the chart can be saved only as a slide' hitstep shot --figure --view chart -o a.png
  fails_with 2 'the overlap test can be saved only as a slide' hitstep shot overlap --figure -o a.svg
  fails_with 2 'a slide of text has no drawing' hitstep shot --figure --text Hello -o a.pdf
  same "$(find . -name 'a.*' | wc -l)" 0
}

test_the_windows_figure_is_that_of_the_command() {
  open_window --frame 9
  shows 'frame 9'
  press shift+f
  eventually has_picture
  hitstep shot --frame 9 --figure -o made.png
  cmp screenshots/*_figure.png made.png
  close_window
}
