/* These tests check that a change stays with the scene or slide where it was made, and that none is
 * lost without a message. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#define THICK "[slide]\ntitle = Thick\nrect = wall: 140, 20, 60, 110\n"
#define FAST "[slide]\ntitle = Fast\nspeed = 48\n"
#define TALK "[lecture]\nscene = thin-wall\n"
#define SCENE "[scene]\nsize = 260, 150\n[body]\nrect = 16, 63, 24, 24\nvelocity = 12, 0\n[walls]\n"

/* Writes a file into the folder and opens it. Screenshots go to that folder too. */
static Desk *open_text(const Folder *folder, const char *name, const char *text,
                       const char *options) {
  return desk_open(
      phrase("%s --shots %s %s", folder_write(folder, name, text).text, folder->path, options)
          .text);
}

static Rect wall_shown(const Desk *desk) {
  return desk_snapshot(desk)->scene->walls[0];
}

static void move_wall_left(Desk *desk) {
  desk_drag(desk, desk_pixel(desk, wall_shown(desk).x + 5, 60),
            desk_pixel(desk, wall_shown(desk).x - 15, 60));
}

/* Presses Ctrl+Q. Returns false if hitstep asks about unsaved changes instead of quitting. */
static bool quits_at_once(Desk *desk) {
  desk_press(desk, "Ctrl+Q");
  return desk->session.quit;
}

/* Writes the file as an editor would, and gives hitstep time to notice. */
static void save_in_editor(Desk *desk, const Folder *folder, const char *name, const char *text) {
  folder_write(folder, name, text);
  desk_wait(desk, 1);
}

TEST(a_slides_settings_never_reach_another_slide) {
  static const char *const keys[] = {"W W W", "W", "U", "I"};
  const Folder folder = folder_make();
  for (int i = 0; i < COUNT_OF(keys); i++) {
    Desk *desk = open_text(&folder, "a.lecture", TALK THICK FAST, "");
    desk_press(desk, keys[i]);
    assert_int_equal(desk_shows(desk, "Changed"), i > 0);
    desk_press(desk, "PageDown");
    assert_true(wall_shown(desk).w == 10);
    assert_true(desk_shows(desk, "Tunneled"));
    assert_false(desk_shows(desk, "Changed"));
    desk_press(desk, "Tab Shift+Tab");
    assert_true(wall_shown(desk).w == 10);
    assert_true(desk_snapshot(desk)->fps == 60);
    desk_close(desk);
  }
  folder_remove(&folder);
}

TEST(a_drag_is_on_its_slide_alone_until_x_puts_it_back) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK THICK FAST, "");
  move_wall_left(desk);
  desk_press(desk, "PageDown");
  assert_near(wall_shown(desk).x, 140);
  desk_press(desk, "PageUp");
  assert_true(rect_equal(wall_shown(desk), rect(120, 20, 60, 110)));
  desk_press(desk, "X");
  assert_true(wall_shown(desk).x == 140);
  assert_false(desk_shows(desk, "Changed"));
  desk_press(desk, "Ctrl+Z");
  assert_near(wall_shown(desk).x, 120);
  desk_press(desk, "X");
  assert_true(quits_at_once(desk));
  desk_close(desk);
  folder_remove(&folder);
}

TEST(only_what_was_written_counts_as_saved) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK THICK FAST, "");
  desk_press(desk, "PageDown R");
  move_wall_left(desk);
  desk_press(desk, "PageUp Ctrl+S");
  assert_false(quits_at_once(desk));
  assert_contains(desk->session.notice.text.data, "Changes to slide 2 of a are not saved");
  input_open(&desk->session, "collisions");
  assert_false(quits_at_once(desk));
  input_open(&desk->session, phrase("%s/a.lecture", folder.path).text);
  desk_press(desk, "PageDown Ctrl+S");
  assert_true(quits_at_once(desk));
  Moment saved = moment_of(phrase("%s/thin-wall-2.ini", folder.path).text, "");
  assert_near(saved.scene->walls[0].x, 120);
  moment_free(&saved);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(writing_a_scene_elsewhere_is_told) {
  const Folder own = folder_make();
  const Folder shots = folder_make();
  const Phrase scene = folder_write(&own, "a.ini", SCENE "wall = 140, 20, 10, 110");
  Desk *desk = desk_open(phrase("%s --shots %s", scene.text, shots.path).text);
  move_wall_left(desk);
  /* Not even root can write into a folder whose name a file has taken. */
  folder_remove(&own);
  assert_int_equal(rename(folder_write(&shots, "block", "").text, own.path), 0);
  chrome_key(&desk->input, "Ctrl+S", false);
  remove(own.path);
  assert_contains(desk->session.notice.text.data,
                  phrase("Saved %s/a.ini, because the scene's own folder", shots.path).text);
  assert_true(quits_at_once(desk));
  desk_close(desk);
  folder_remove(&shots);
}

TEST(a_change_that_an_editor_replaces_is_told_and_can_be_had_back) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.ini", SCENE "wall = 140, 20, 10, 110", "--frame 3 --speed 20");
  move_wall_left(desk);
  desk_press(desk, "K");
  save_in_editor(desk, &folder, "a.ini", SCENE "wall = 140, 20, 10, 110 # a comment");
  assert_near(wall_shown(desk).x, 120);
  save_in_editor(desk, &folder, "a.ini", SCENE "wall = 150, 20, 10, 110");
  assert_true(wall_shown(desk).x == 150);
  assert_true(desk_snapshot(desk)->speed == 20);
  assert_ptr_equal(desk_snapshot(desk)->panes[0].method, desk_snapshot(desk)->panes[1].method);
  assert_contains(desk->session.notice.text.data, "replaced your change. Ctrl+Z brings it back");
  desk_press(desk, "Ctrl+S");
  assert_false(quits_at_once(desk));
  desk_press(desk, "Ctrl+Z");
  assert_near(wall_shown(desk).x, 120);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(one_undo_brings_a_replaced_change_back_after_any_number_of_saves) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.ini", SCENE "wall = 140, 20, 10, 110", "--frame 3");
  move_wall_left(desk);
  save_in_editor(desk, &folder, "a.ini", SCENE "wall = 150, 20, 10, 110");
  save_in_editor(desk, &folder, "a.ini", SCENE "wall = 160, 20, 10, 110");
  assert_near(wall_shown(desk).x, 160);
  desk_press(desk, "Ctrl+Z");
  assert_near(wall_shown(desk).x, 120);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_change_follows_its_slide_when_the_lecture_is_edited) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK THICK FAST, "");
  move_wall_left(desk);
  save_in_editor(desk, &folder, "a.lecture", TALK FAST THICK);
  assert_true(desk_shows(desk, "Slide 2 of 2"));
  assert_near(wall_shown(desk).x, 120);
  desk_press(desk, "PageUp");
  assert_near(wall_shown(desk).x, 140);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(the_change_to_a_deleted_slide_becomes_a_scene_and_lands_on_no_other_slide) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK THICK FAST, "");
  move_wall_left(desk);
  save_in_editor(desk, &folder, "a.lecture", TALK FAST);
  assert_contains(desk->session.notice.text.data, "keeps it as the scene a-old-slide-1");
  desk_press(desk, "Ctrl+Z");
  assert_true(rect_equal(wall_shown(desk), rect(140, 20, 10, 110)));
  assert_false(quits_at_once(desk));
  assert_contains(desk->session.notice.text.data, "Changes to a-old-slide-1 are not saved");
  desk_press(desk, "Shift+Tab");
  assert_true(rect_equal(wall_shown(desk), rect(120, 20, 60, 110)));
  desk_press(desk, "Ctrl+S");
  assert_true(quits_at_once(desk));
  desk_close(desk);
  folder_remove(&folder);
}

#define A "[slide]\ntitle = A\nspeed = 30\n"
#define B "[slide]\ntitle = B\nspeed = 20\n"
#define C "[slide]\ntitle = C\nscene = corner\n"

TEST(the_window_follows_its_slide_through_any_edit) {
  /* Before each edit, slide B is left at speed 70 and frame 3. A row gives the edited lecture and
   * what must then be shown. A `frame` of 0 is not checked. */
  static const struct {
    const char *lecture, *title, *hint;
    double speed;
    int frame;
  } edits[] = {
      {TALK A B "[slide]\ntitle = D\nscene = corner\n", "B", "Slide 2 of 3", 70, 3},
      {TALK FAST A B C, "B", "Slide 3 of 4", 70, 3},
      {TALK C B, "B", "Slide 2 of 2", 70, 3},
      {TALK B A C, "B", "Slide 1 of 3", 70, 3},
      {TALK A B B C, "B", "Slide 2 of 4", 70, 3},
      {TALK A "[slide]\nspeed = 20 # slow\ntitle = B\n" C, "B", "Slide 2 of 3", 70, 3},
      {TALK FAST A "[slide]\ntitle = Be\nspeed = 20\n" C, "Be", "Slide 3 of 4", 70, 0},
      {TALK A "[slide]\ntitle = B\nspeed = 25\n" C, "B", "Slide 2 of 3", 25, 0},
      {TALK A FAST C, "Fast", "Slide 2 of 3", 48, 0},
      {TALK FAST A THICK, "Thick", "Slide 3 of 3", 12, 0},
      {TALK A "[slide]\ntitle = B\nspeed = 20\nscene = bullet\n" C, "B", "Slide 2 of 3", 20, 0},
      {TALK A C "[slide]\ntitle = B\nspeed = 20\nscene = bullet\n", "C", "Slide 2 of 3", 9, 0},
      {TALK A, "A", "Slide 1 of 1", 30, 0},
  };
  const Folder folder = folder_make();
  for (int i = 0; i < COUNT_OF(edits); i++) {
    Desk *desk = open_text(&folder, "a.lecture", TALK A B C, "");
    desk_press(desk, "PageDown 7 Right");
    save_in_editor(desk, &folder, "a.lecture", edits[i].lecture);
    const Snapshot *shown = desk_snapshot(desk);
    assert_string_equal(shown->title.text, edits[i].title);
    check(shown->speed == edits[i].speed, "edit %d: speed %g", i, shown->speed);
    check(edits[i].frame == 0 || shown->frame == edits[i].frame, "edit %d: frame %d", i,
          shown->frame);
    desk_press(desk, "Esc");
    check(desk_shows(desk, edits[i].hint), "edit %d: no '%s'", i, edits[i].hint);
    desk_close(desk);
  }
  folder_remove(&folder);
}

TEST(any_edit_of_the_slide_on_screen_shows_at_once) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK "[slide]\nframe = 2\n", "");
  save_in_editor(desk, &folder, "a.lecture", TALK "[slide]\nframe = 2\nplay = yes\n");
  assert_int_equal(desk->session.transport.play, PLAY_PLAYING);
  save_in_editor(desk, &folder, "a.lecture", TALK "theme = dark\n[slide]\nframe = 2\nplay = yes\n");
  assert_true(desk_snapshot(desk)->look.dark);
  save_in_editor(desk, &folder, "a.lecture", "[slide]\ntext = one\ntext = two\n");
  save_in_editor(desk, &folder, "a.lecture", "[slide]\ntext = two\ntext = one\n");
  assert_string_equal(desk_snapshot(desk)->look.lines[0].text, "two");
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_picture_that_is_opened_again_is_as_it_was_saved) {
  static const char picture[] = "src/tests/formats/format-2.png";
  Desk *desk = desk_open(picture);
  Moment saved = moment_copy(player_moment(desk->session.transport.player));
  desk_press(desk, "W K Shift+Up");
  Moment changed = moment_copy(player_moment(desk->session.transport.player));
  input_open(&desk->session, phrase("src/../%s", picture).text);
  assert_true(scene_equal(desk_snapshot(desk)->scene, saved.scene));
  assert_true(desk_shows(desk, "replaced your change. Ctrl+Z brings it back"));
  assert_false(quits_at_once(desk));
  desk_press(desk, "Ctrl+Z");
  assert_true(scene_equal_but_for_choices(desk_snapshot(desk)->scene, changed.scene));
  moment_free(&saved);
  moment_free(&changed);
  desk_close(desk);
}

static bool has_unsaved(const Desk *desk) {
  Text names = {0};
  navigator_list_unsaved(&desk->session.navigator, &names);
  const bool any = names.length > 0;
  text_free(&names);
  return any;
}

TEST(a_drive_or_a_drag_is_unsaved_while_it_is_under_way) {
  Desk *desk = desk_open("--frame 0");
  desk_press(desk, "D");
  assert_false(has_unsaved(desk));
  desk_press(desk, "Right");
  desk_wait(desk, 0.5);
  assert_true(desk->session.driver.on);
  assert_true(has_unsaved(desk));
  desk_press(desk, "X");
  assert_false(has_unsaved(desk));
  chrome_press(&desk->input, desk_pixel(desk, 145, 30), false, desk->session.now);
  chrome_move(&desk->input, desk_pixel(desk, 120, 30), desk->session.now);
  assert_true(has_unsaved(desk));
  desk_close(desk);
}

TEST(a_setting_that_no_longer_fits_is_the_only_one_dropped) {
  const Folder folder = folder_make();
  folder_write(&folder, "a.ini", SCENE "wall = 140, 20, 10, 110");
  Desk *desk =
      open_text(&folder, "a.lecture",
                "[lecture]\nscene = a.ini\n" THICK "velocity = body: 5, 0\n" FAST, "--theme dark");
  desk_press(desk, "PageDown");
  save_in_editor(desk, &folder, "a.ini", SCENE "other = 140, 20, 10, 110");
  desk_press(desk, "PageUp");
  assert_contains(desk->session.notice.text.data, "a.lecture:5: the scene has no wall or body");
  assert_true(desk_snapshot(desk)->look.dark);
  assert_true(desk_snapshot(desk)->speed == 5);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_faulty_lecture_is_read_again_only_when_a_file_changes) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK FAST, "");
  save_in_editor(desk, &folder, "a.lecture", TALK FAST "sped = 3");
  assert_contains(desk->session.notice.text.data, "a.lecture:6: 'sped'");
  /* Each reading of the faulty file would bring a new message, with a new version. */
  const int version = desk->session.notice.version;
  desk_wait(desk, 10);
  assert_int_equal(desk->session.notice.version, version);
  save_in_editor(desk, &folder, "a.lecture", TALK FAST);
  assert_contains(desk->session.notice.text.data, "Reloaded");
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_faulty_lecture_does_not_keep_another_from_reloading) {
  const Folder folder = folder_make();
  Desk *desk = open_text(&folder, "a.lecture", TALK FAST, "");
  save_in_editor(desk, &folder, "a.lecture", TALK FAST "sped = 3");
  input_open(&desk->session, folder_write(&folder, "b.lecture", TALK FAST).text);
  save_in_editor(desk, &folder, "b.lecture", TALK THICK);
  assert_near(wall_shown(desk).w, 60);
  desk_close(desk);
  folder_remove(&folder);
}
