# shellcheck shell=bash
# These helpers serve the tests of a student's file.

# write_function FILE BODY writes a student's file whose move_box has that body. The body may use
# `hit(box)`, which gives the first wall that the box overlaps, or NULL.
write_function() {
  cat >"$1" <<END
#include <SDL.h>
#include <stdio.h>
#define hit(box) first_hit(box, walls, n)
static const SDL_FRect *first_hit(const SDL_FRect *a, const SDL_FRect *walls, int n) {
  for (const SDL_FRect *b = walls; b < walls + n; b++)
    if (a->x + 0.001f < b->x + b->w && a->x + a->w > b->x + 0.001f &&
        a->y + 0.001f < b->y + b->h && a->y + a->h > b->y + 0.001f) return b;
  return 0;
}
void move_box(SDL_FRect *box, float dx, float dy, const SDL_FRect *walls, int n) {
  $2
}
END
}

write_undo() {
  write_function "$1" 'SDL_FRect old = *box;
  box->x += dx; if (hit(box)) box->x = old.x;
  box->y += dy; if (hit(box)) box->y = old.y;'
}

write_push() {
  write_function "$1" 'const SDL_FRect *w;
  box->x += dx; while (dx != 0 && (w = hit(box))) box->x = dx > 0 ? w->x - box->w : w->x + w->w;
  box->y += dy; while (dy != 0 && (w = hit(box))) box->y = dy > 0 ? w->y - box->h : w->y + w->h;'
}

# write_lane FILE [LINE] writes a small scene, and adds the line to its [scene] section. The box starts
# at (10, 10), and moves 5 px to the right in each frame. The wall's left side is at x = 42.
write_lane() {
  printf '[scene]\nsize = 200, 100\n%s\n[body box]\nrect = 10, 10, 10, 10\nvelocity = 5, 0
[walls]\nwall = 42, 0, 4, 30\n' "${2:-}" >"$1"
}

# window_has_pixels_of PNG checks that a picture saved now has the same pixels as that file.
window_has_pixels_of() {
  take_screenshot
  same_pixels pressed.png "$1"
}

# write_slow_function FILE MILLISECONDS BODY writes a function that waits that long at the start of each
# call. It waits with poll, because the host skips a sleep.
write_slow_function() {
  write_function "$1" "poll(NULL, 0, $2); $3"
  sed -i '1i#include <poll.h>' "$1"
}

# levels_in CSV prints the levels in a table from `hitstep check --csv`, on one line.
levels_in() {
  level_column "$1" | sed 1d | xargs
}
