/* These tests cover how a student's own names are read, and how a scene of the judge is drawn in
 * them. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/number.h"
#include "check/report.h"
#include "formats/scene_file.h"
#include "student/code_names.h"
#include "student/code_text.h"

static Phrase listed(const char *source, bool owns_velocity) {
  const CodeNames names = code_names_of(source, owns_velocity);
  return phrase("%s %s %s %s %s%s", names.box.text, names.move[AXIS_X].text,
                names.move[AXIS_Y].text, names.walls.text, names.wall_count.text,
                names.keeps_wall ? " wall" : "");
}

TEST(the_names_of_move_box_s_parameters_are_read_from_its_definition) {
  static const struct {
    const char *source;
    bool owns_velocity;
    const char *names;
  } cases[] = {
      {"", false, "box dx dy walls wall_count"},
      {"VELOCITY {}", true, "box velocity->x velocity->y walls wall_count"},
      {"void move_box(SDL_Rect *p, int a, int b, const SDL_Rect map[], int n) {}", false,
       "p a b map n"},
      {"void move_box(SDL_Rect*b,SDL_Point*v,SDL_Rect*w,int n)noexcept{}", true, "b v->x v->y w n"},
      {"void move_box(SDL_Rect *, int, int, SDL_Rect *, int); // move_box(a, b, c, d, e) {\n"
       "const char *help = \"move_box(a, b, c, d, e) {\";\n"
       "void move_box(SDL_Rect *b /* box, */, int x,\n int y, SDL_Rect *w, int n) { SDL_Rect "
       "*wall; }",
       false, "b x y w n wall"},
      {"void move_box(SDL_Rect *b, int x, int y, SDL_Rect *w, int n) { {} }\n"
       "void draw(void) { SDL_Rect *wall; }",
       false, "b x y w n"},
      {"void move_box(A a, B b, C c, D d, E e, F f, G g) {}", false, "box dx dy walls wall_count"},
      {"void move_box(SDL_Rect *b, int x", false, "box dx dy walls wall_count"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    assert_string_equal(listed(cases[i].source, cases[i].owns_velocity).text, cases[i].names);
  }
}

/* The sanitizers see any read past the end of a source that is cut inside a comment or a literal.
 */
TEST(any_text_is_read_to_its_end_with_its_lines_counted) {
  static const char *const pieces[] = {"move_box", "(", ")",    "{",  "}",        ",",
                                       "\"",       "'", "\\",   "/*", "*/",       "//",
                                       "\n",       " ", "wall", "*",  "SDL_Rect", "é"};
  Random random = {35};
  for (int round = 0; round < 3000; round++) {
    Text source = {0};
    int lines = 1;
    for (int count = random_int(&random, 1, 30); count > 0; count--) {
      const char *piece = pieces[random_int(&random, 0, COUNT_OF(pieces) - 1)];
      lines += *piece == '\n';
      text_add(&source, piece);
    }
    char *exact = memory_copy_string(source.data);
    CodeToken token = code_next(code_start(exact));
    while (token.length > 0) {
      token = code_next(token);
    }
    check(token.line == lines && token.start == exact + source.length, "%s", exact);
    assert_true(code_names_of(exact, round % 2 == 0).box.text[0] != '\0');
    free(exact);
    text_free(&source);
  }
}

/* The right place must keep every law that the judge has, and both places must be written. */
static void check_places(const Desk *desk, const VerdictLine *line, const char *words) {
  const Attempt *failed = &line->finding->last;
  const BodyFrame *now = &desk_snapshot(desk)->panes[0].bodies[0].now;
  check(now->stray.is_misplaced, "%s", words);
  const Rect right = stray_right_rect(now);
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    Phrase how;
    check(!LAWS[law].is_broken(&failed->trial, right, &how), "%s: %s", how.text, words);
  }
  const Axis axis = vec_main_axis(stray_error(now));
  assert_contains(words,
                  phrase("box->%c = %s", "xy"[axis], SHOWN(failed->result.box.pos[axis])).text);
  const bool is_off_on_both = !equals(stray_error(now).on[axis_other(axis)], 0);
  const Phrase numbers = is_off_on_both ? phrase("%s, %s", SHOWN(right.x), SHOWN(right.y))
                                        : phrase("%s", SHOWN(right.pos[axis]));
  assert_contains(words, phrase("|should be %s|", numbers.text).text);
}

static void check_picture(const Folder *folder, const char *path, const Verdict *verdict,
                          const VerdictLine *line) {
  static const PixelSize sizes[] = {{1920, 1080}, {1024, 768}};
  Scene *scene = report_scene(verdict, line, candidate_built_in("undo"));
  Text text = {0};
  scene_write(scene, &text);
  const Phrase scene_path = folder_write(folder, "found.ini", text.data);
  Desk *desk = desk_open(
      phrase("%s --left %s --frame %d", scene_path.text, path, finding_frame(line->finding)).text);
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    TextLog log = slide_text(desk->session.transport.player, sizes[i], desk->session.fonts);
    const JoinedText words = joined_text(&log);
    assert_labels_clear(&log, SIZE_SMALL, text.data);
    check_places(desk, line, words.text);
    if (scene->wall_count > 0 && scene->wall_count <= 2) {
      check(strstr(words.text, "|walls[0]") != NULL, "%s in %s", words.text, text.data);
    }
    free(log.items);
  }
  const BodyFrame *compared = &desk_snapshot(desk)->panes[1].bodies[0].now;
  check(compared->tunnel.wall == NO_WALL && compared->inside == NO_WALL, "%s", text.data);
  desk_close(desk);
  text_free(&text);
  scene_free(scene);
}

TEST(every_scene_of_the_judge_says_where_the_box_is_and_where_it_should_be) {
  skip_unless_c_files_run();
  static const char *const names[] = {"ok-undo",
                                      "ok-push",
                                      "wrong-free-dead-zone",
                                      "wrong-near-margin",
                                      "wrong-near-residue",
                                      "wrong-outside-corner",
                                      "wrong-outside-one-push",
                                      "ok-int-undo",
                                      "wrong-slides-both",
                                      "wrong-slides-touch"};
  const Folder folder = folder_make();
  int pictures = 0;
  for (int i = 0; i < COUNT_OF(names); i++) {
    const Phrase path = phrase("src/tests/students/%s.c", names[i]);
    Candidate candidate;
    Error error;
    check(candidate_open(&candidate, path.text, false, &error), "%s", error.text);
    Verdict *verdict = verdict_of(&candidate, NULL, &error);
    for (int j = 0; j < LEVEL_COUNT + LAW_COUNT; j++) {
      const VerdictLine *line =
          j < LEVEL_COUNT ? &verdict->levels[j] : &verdict->laws[j - LEVEL_COUNT];
      if (line->finding != NULL) {
        check_picture(&folder, path.text, verdict, line);
        pictures++;
      }
    }
    free(verdict);
    candidate_close(&candidate);
  }
  assert_true(pictures > 30);
  folder_remove(&folder);
}
