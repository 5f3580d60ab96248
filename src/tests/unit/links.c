/* These tests check that a link holds a whole moment, and how a typed or faulty link is read. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "formats/link.h"

/* Returns the moment's link, after checking that the link gives the same moment again. */
static Text link_of(const Moment *moment) {
  Text link = {0};
  Text texts[2] = {0};
  link_write(moment, &link);
  Moment again = moment_of(link.data, "");
  bookmark_write(moment, &texts[0]);
  bookmark_write(&again, &texts[1]);
  assert_string_equal(texts[1].data, texts[0].data);
  assert_int_equal(strcspn(link.data, " \"<>\n"), link.length);
  moment_free(&again);
  text_free(&texts[0]);
  text_free(&texts[1]);
  return link;
}

TEST(a_link_to_a_built_in_scene_names_only_what_differs) {
  static const char *const cases[][3] = {
      {"thin-wall", "speed=48; frame=3", "#scene=thin-wall&speed=48&frame=3"},
      {"bounce", "left=swept; max-dt=none; on-hit=stop",
       "#scene=bounce&left=swept&max-dt=none&on-hit=stop"},
      {"corner", "rect=wall:130,9,9,99; theme=dark",
       "#scene=corner&rect=wall:130,%209,%209,%2099&theme=dark"},
      {"thin-wall", "title=<b> & \"100%\" #1 + é.",
       "#scene=thin-wall&title=%3Cb%3E%20%26%20%22100%25%22%20%231%20%2B%20%C3%A9%2E"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Moment moment = moment_of(cases[i][0], cases[i][1]);
    Text link = link_of(&moment);
    assert_string_equal(link.data, cases[i][2]);
    text_free(&link);
    moment_free(&moment);
  }
}

TEST(any_scene_goes_into_a_link_and_back) {
  Random random = {5};
  for (int i = 0; i < 200; i++) {
    Moment moment = i % 20 == 0
                        ? moment_of("thin-wall", "drive=1:up; velocity=player:3,1; fps=24; speed=7")
                        : moment_of_scene(random_scene(&random), i % 2 ? "bullet" : "mine & more");
    Text link = link_of(&moment);
    assert_contains(link.data, "&ini=");
    text_free(&link);
    moment_free(&moment);
  }
}

TEST(links_as_people_type_them) {
  Desk *desk = desk_open(
      "https://example.org/hitstep.html#Speed=48&&predict&title=50%%20+%20a%00b&scene=Bullet&");
  assert_true(desk_snapshot(desk)->speed == 48);
  assert_true(desk_snapshot(desk)->predict);
  assert_string_equal(desk_snapshot(desk)->title.text, "50% + a%00b");
  input_open(&desk->session, "#scene=collisions&slide=3&theme=dark");
  assert_true(desk_shows(desk, "Slide 3 of"));
  assert_true(desk_snapshot(desk)->look.dark);
  desk_close(desk);
}

TEST(a_bad_link_names_its_cause_and_leaves_the_scene) {
  static const char *const mistakes[][2] = {
      {"#sped=3", "did you mean 'speed'?"},
      {"#scene=thinwall", "did you mean 'thin-wall'?"},
      {"#scene=src/tests/odd/tiny.ini", "is not a built-in scene"},
      {"#speed=0", "must be above 0"},
      {"#speed=1&speed=2", "given twice"},
      {"#frame=9&phase=4", "frame 9 has 3 steps"},
      {"#ini=[body]%0Arect=1", "ini:2: a rect takes 4 numbers"},
      {"#scene=collisions&slide=999", "has only"},
      {"#format=99&novelty=1", "a newer hitstep"},
  };
  Desk *desk = desk_open("--frame 2");
  for (int i = 0; i < COUNT_OF(mistakes); i++) {
    input_open(&desk->session, mistakes[i][0]);
    assert_contains(text_string(&desk->session.notice.text), mistakes[i][1]);
    assert_int_equal(desk_snapshot(desk)->frame, 2);
  }
  desk_close(desk);
}
