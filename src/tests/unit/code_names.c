/* These tests cover how a student's own names are read, and how a scene of the judge is drawn in
 * them. */
#include "tests/unit/support.h"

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
