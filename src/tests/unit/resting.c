/* These tests check that a body that rests on a wall is not shown as hitting it. They also cover a
 * body's `jump` setting. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "formats/scene_file.h"
#include "playback/pace.h"
#include "playback/player.h"
#include "sim/method_table.h"

#define LEVEL "src/tests/odd/level.ini"
/* The hero jumps at 10.05 px in frame 25, and 31 frames later is 0.51 px deep in the platform. */
enum { LANDING = 55 };

#define ON_FLOOR(body) OPEN "[body]\nrect=0,80,20,20\n" body "\n[walls]\nfloor=-50,100,900,20\n"

TEST(resting_is_flush_and_pressed_by_this_frames_gravity_alone) {
  static const struct {
    const char *scene, *settings;
    bool rests;
  } cases[] = {
      {ON_FLOOR("gravity=0.5\non_hit=stop"), "frame=1", true},
      {ON_FLOOR("gravity=0.5\non_hit=stop"), "frame=9; fps=24", true},
      {ON_FLOOR("gravity=0.5\non_hit=bounce"), "frame=3", true},
      {ON_FLOOR("gravity=0.5\non_hit=stop"), "frame=2; numbers=int", true},
      {ON_FLOOR("gravity=0.5\non_hit=keep"), "frame=1", true},
      {ON_FLOOR("gravity=0.5\non_hit=keep"), "frame=2", false},
      {ON_FLOOR("gravity=0.5\nvelocity=0,3"), "frame=1", false},
      {ON_FLOOR("velocity=0,3"), "frame=1", false},
      {ON_FLOOR("gravity=0.5"), "frame=1; rect=floor:-50,100.25,900,20", false},
      {ON_FLOOR("gravity=0.5"), "frame=1; left=no-undo", false},
      {ON_FLOOR("gravity=0.5\nvelocity=4,0"), "frame=1; left=both-undo", false},
      {ON_FLOOR("gravity=0.5\nvelocity=4,0"), "frame=1; left=swept", true},
      {ON_FLOOR("gravity=40"), "frame=1", false},
      {ON_FLOOR("gravity=-2"), "frame=1; rect=floor:-50,60,900,20", true},
      {"[scene]\nsize=90,100\n[body]\nrect=0,80,20,20\ngravity=1", "frame=1", true},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    check(body_frame_of(cases[i].scene, cases[i].settings).rests == cases[i].rests, "case %d", i);
  }
}

TEST(a_resting_body_is_told_without_a_hit) {
  const JoinedText words = words_of(LEVEL, "frame=1");
  assert_contains(words.text, "|Resting|");
  assert_contains(words.text, "Rests on the ground, and moved 4 px to x = 36.");
  check(!strstr(words.text, "×") && !strstr(words.text, "it|"), "%s", words.text);
  assert_contains(words_of(LEVEL, "frame=56; pane=right").text, "|Resting|Last hit: frame 55|");
  assert_contains(words_of(LEVEL, "frame=1; phase=5").text, "Overlap");
}

TEST(a_resting_body_that_walks_into_a_wall_has_only_that_hit) {
  const char *scene = ON_FLOOR("gravity=0.5\nvelocity=4,0\non_hit=stop") "pipe=30,40,20,60";
  const JoinedText words = words_of(scene, "frame=highlight; pane=right");
  assert_contains(words.text, "|Frame 3|");
  assert_contains(words.text, "|Hit|Penetration depth|2 px|");
  check(strstr(words.text, "floor") == NULL, "%s", words.text);
  assert_contains(words_of(scene, "frame=3; view=code").text, "|x = old.x = 8|");
}

TEST(the_default_frame_the_highlight_and_a_question_pass_over_resting) {
  assert_int_equal(frame_of(LEVEL, ""), LANDING);
  assert_int_equal(frame_of(LEVEL, "frame=highlight"), LANDING);
  assert_int_equal(frame_of(LEVEL, "predict=yes"), LANDING - 1);
  assert_in_range(frame_of(LEVEL, "frame=highlight; numbers=int"), 26, 100);
}

TEST(keys_and_slides_pass_over_resting) {
  Desk *desk = desk_open(LEVEL " --frame 0");
  desk_press(desk, "N");
  assert_int_equal(desk_snapshot(desk)->frame, LANDING);
  desk_press(desk, "Shift+N");
  assert_int_equal(desk_snapshot(desk)->frame, LANDING);
  desk_press(desk, "Home P");
  assert_int_equal(desk_snapshot(desk)->frame, LANDING - 1);
  desk_close(desk);

  Library library;
  Error error;
  const Deck *deck = lecture_of(
      &library, "[lecture]\nscene = " LEVEL "\n[slide]\ntitle = a\n[slide]\nplay = yes", &error);
  check(deck != NULL, "%s", error.text);
  for (int slide = 0; slide < 2; slide++) {
    Moment moment;
    assert_true(document_written(&deck->documents[slide], &moment, &error));
    deck_playhead(deck, slide, true, &moment.playhead);
    Player *player = player_at(&moment);
    assert_int_equal(player_snapshot(player)->frame, LANDING);
    player_free(player);
    moment_free(&moment);
  }
  library_free(&library);
}

TEST(playing_takes_its_pace_from_the_first_real_hit) {
  Moment moment =
      moment_of(ON_FLOOR("gravity=0.5\nvelocity=4,0\non_hit=stop") "pipe=138,40,20,60", "");
  /* The hit comes after 30 frames. To take 2 s at 60 fps, they must play 4 times slower. */
  assert_int_equal(pace_of_moment(&moment), 4);
  moment_free(&moment);
}

TEST(the_chart_passes_over_resting_and_the_csv_does_not) {
  const char *scene = ON_FLOOR("gravity=0.5\nvelocity=4,0\non_hit=stop") "pipe=30,40,20,60";
  Player *player = player_of(scene, "view=chart");
  assert_int_equal(player_snapshot(player)->chart->current[0].frame, 3);
  assert_int_equal(first_event_at_speed(player_moment(player)->scene, 0, 0).frame, 1);
  player_free(player);
}

TEST(a_jump_is_the_speed_when_up_is_pressed) {
  static const char *const forms[] = {"jump=9", "jump=-9", "jump = −9.0f", "JUMP: 540 px/s"};
  for (int i = 0; i < COUNT_OF(forms); i++) {
    const Phrase scene = phrase(ON_FLOOR("gravity=0.5\non_hit=stop\n%s"), forms[i]);
    assert_near(body_frame_of(scene.text, "drive=1:up; frame=1").rect.y, 80 - 8.5);
    assert_near(body_frame_of(scene.text, "drive=1:up; frame=1; speed=30").rect.y, 80 - 8.5);
    assert_near(body_frame_of(scene.text, "drive=1:up; frame=1; fps=30").rect.y, 80 - (18 - 2));
    assert_near(body_frame_of(scene.text, "drive=1:up; frame=2; left-fps=30").rect.y,
                80 - (18 - 2));
  }
  assert_near(body_frame_of(ON_FLOOR("jump=9"), "drive=1:up; frame=2").rect.y, 80 - 18);
  assert_near(body_frame_of(ON_FLOOR("jump=9\ngravity=-1"), "drive=1:up; frame=1").move.y, 8);
}

TEST(a_jump_is_stored_and_keeps_its_speed_at_another_rate) {
  Moment moment = moment_of(ON_FLOOR("gravity=0.5\njump=9"), "fps=30");
  Text text = {0};
  Error error;
  bookmark_write(&moment, &text);
  assert_contains(text.data, "jump = 9");
  Scene *saved = scene_copy(moment.scene);
  assert_true(scene_adopt_speed(saved, &error));
  assert_near(saved->bodies[0].jump, 18);
  const char *none = ON_FLOOR("jump=0");
  assert_null(scene_from_text("a.ini", none, strlen(none), &error));
  assert_contains(error.text, "a.ini:5: a jump needs a speed");
  scene_free(saved);
  text_free(&text);
  moment_free(&moment);
}

TEST(a_rest_leaves_no_marks_or_words_of_a_hit_but_its_line_of_code_runs) {
  const JoinedText at_pipe = words_of(LEVEL, "frame=107; pane=right");
  assert_contains(at_pipe.text, "pipe");
  assert_null(strstr(at_pipe.text, "lost"));
  assert_null(strstr(words_of(LEVEL, "frame=10; left=swept").text, "free for"));
  assert_contains(words_of(LEVEL, "frame=10; view=code").text, "|if (hit_y) vy = 0;|vy = 0|");
}
