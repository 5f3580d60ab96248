/* This test checks which rows the code view lights, when a statement takes several lines. */
#include "tests/unit/support.h"

#include "view/panels/panels.h"

TEST(a_line_that_ends_in_a_division_is_lit_with_the_rest_of_its_statement) {
  Player *player = player_of("cures", "left=substep; view=code; phase=1");
  assert_string_equal(code_view_statement(&player_snapshot(player)->panes[0]).text,
                      "int n = 1 + (int)((move + EPSILON) / thinnest(box, walls));");
  player_free(player);
}
