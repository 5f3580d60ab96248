/* These tests check that a link gives away no more of the path of a student's file than the picture
 * shows. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "session/address.h"

#include <string.h>

#define BOTH "left=class/bob/mine.c&right=class/ann/mine.c"
#define SLIDE                                                                                      \
  "#scene=basics&pace=1/9&right=class/ann/mine.c&slide=12&here&left=class/bob/mine.c&frame=0"

static Text address_after(const char *opened, const char *keys) {
  Desk *desk = desk_open(opened);
  Text link = {0};
  desk_press(desk, keys);
  address_write(&desk->session, &link);
  desk_close(desk);
  return link;
}

TEST(a_link_names_a_file_as_its_pane_s_title_does) {
  static const struct {
    const char *opened, *keys, *link;
  } cases[] = {
      {"#scene=thin-wall&frame=1&left=/home/bob/mine.c", "F2",
       "#scene=thin-wall&left=mine.c&frame=1"},
      {"#scene=thin-wall&frame=1&" BOTH, "F2",
       "#scene=thin-wall&left=bob/mine.c&right=ann/mine.c&frame=1"},
      {"#scene=thin-wall&frame=1&pane=right&" BOTH, "F2",
       "#scene=thin-wall&left=mine.c&right=ann/mine.c&frame=1&pane=right"},
      {"#scene=basics&slide=12&right=../bob/mine.c", "F2", "#scene=basics&right=mine.c&slide=12"},
      {SLIDE, "F2",
       "#scene=basics&pace=1/9&right=ann/mine.c&slide=12&here&left=bob/mine.c&frame=0"},
      {SLIDE, "M",
       "#scene=basics&pace=1/9&right=mine.c&slide=12&here&left=mine.c&right=undo&frame=0"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Text link = address_after(cases[i].opened, cases[i].keys);
    assert_string_equal(link.data, cases[i].link);
    text_free(&link);
  }
}

TEST(a_link_with_a_whole_scene_names_a_file_without_its_folders) {
  Text link = address_after("#ini=[scene]%0Aleft=bob/mine.c%0A[body]%0Arect=0,0,9,9", "F2");
  assert_contains(link.data, "left%20%3D%20mine.c");
  assert_null(strstr(link.data, "bob"));
  text_free(&link);
}
