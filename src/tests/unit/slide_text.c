/* These tests check what the pictures say. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

TEST(slides_say_the_right_things) {
  static const char *const slides[][3] = {
      {"thin-wall", "", "|12 px/frame|720 px/s at 60 fps|Frame 9|"},
      {"thin-wall", "", "|depth 8|gap 4|"},
      {"thin-wall", "", "|8 px|Gap|0 px|Tried x = 124, hit the wall, pushed 8 px left to x = 116."},
      {"thin-wall", "frame=10",
       "|Last hit: frame 9|Depth 8 px · Gap 4 px|At rest at x = 112, 4 px short of the wall.|"},
      {"thin-wall", "speed=48; frame=3", "|step 48|box 24|wall 10|distance 4|38 to get past|"},
      {"thin-wall", "speed=48; frame=4", "|No hit|Tunneled: frame 3|"},
      {"floor-gap", "frame=8", "|14 px|Gap|0 px|Tried y = 112, hit the floor again"},
      {"push-example", "frame=4", "|Last hit: frame 3|Depth 14 px · Gap 1 px|"},
      {"corner", "frame=12", "|x 4, y 2|Gap, px|x 5, y 4|"},
      {"push-example", "phase=2", "|depth = (x + w) − wall.x = (10 + 16) − 16 = 10|"},
      {"push-example", "frame=3; phase=3", "|x = 10 + (16 + 8 − 10) = 10 + 14 = 24|"},
      {"thin-wall", "phase=3", "|gap = wall.x − (x + w) = 140 − (112 + 24) = 4|"},
      {"thin-wall", "view=code", "|x = 124 − (124 + 24 − 140) = 124 − 8 = 116|"},
      {"thin-wall", "view=chart; speed=30",
       "|box + wall = 34|At 30 px/frame, at the wall in frame 4|Depth 20 px, gap 10 px|"},
      {"thin-wall", "view=chart; fps=10; max-dt=0.05", "|dt 0.1 s, limited to 0.05 s|"},
      {"src/tests/formats/format-1.png", "predict=yes", "|?|"},
      {"shake", "view=chart", "Hatched: stuck inside|"},
      {"shake", "frame=10", "|Stuck|Inside by|4 px|"},
      {"fall-through", "frame=12", "|Hit again|Penetration depth|22 px|"},
      {"fall-through", "view=chart", "|Starting speed, px/frame|"},
      {"wrong-side", "phase=3", "|shortest of up 19, down 5, left 108, right 108|"},
      {"overlap", "", "|false|x + w > wall.x|150 > 150|"},
      {"overlap", "frame=7", "on y only. One axis is not enough."},
      {"cures", "", "|8 parts of 8.75 px: part 4 hits|"},
      {"cures", "", "|4 tests + 1 after the push|"},
      {"cures", "frame=2", "|free for 30 of 70 px|"},
      {"start-inside", "", "|Stuck|Inside by|32 px|"},
      {"dt-limit", "frame=14", "|11 px/frame|long frame: dt 0.25 s, limited to 0.05 s|"},
  };
  for (int i = 0; i < COUNT_OF(slides); i++) {
    const JoinedText words = words_of(slides[i][0], slides[i][1]);
    assert_contains(words.text, slides[i][2]);
  }
}

TEST(hiding_annotations_leaves_only_the_titles) {
  assert_string_equal(words_of("thin-wall", "hide=annotations").text,
                      "|Move back to old position|Push to wall edge|");
}

TEST(slides_leave_out_what_would_mislead) {
  static const char ledge[] = OPEN "left=shortest\n[body]\nrect=83,120,20,30\nvelocity=0,-12\n"
                                   "[walls]\nledge=100,60,100,20";
  static const char *const slides[][4] = {
      /* Each row has a scene, its settings, what the picture says, and what it must not say. */
      {"whole-pixels", "frame=17", "hit the west wall", " | "},
      {"thin-wall", "left-fps=10; speed=200; frame=0", "|12000 px/s|", "1200 px"},
      {"thin-wall", "left-fps=10; speed=200; frame=6", "Step 1000 px", "1200 px"},
      {"teleport", "frame=highlight; pane=left", "|depth 124|gap 0|", "gap 124"},
      {"cures", "view=code; phase=1", "= 0.43 frame|", "time 0.43"},
      {ledge, "frame=4", "pushed 3 px left to x = 80", "Cut corner"},
  };
  for (int i = 0; i < COUNT_OF(slides); i++) {
    assert_slide_says(slides[i][0], slides[i][1], slides[i][2], slides[i][3]);
  }
}

TEST(merged_panes_are_one_only_while_they_would_be_the_same) {
  static const struct {
    const char *scene, *settings;
    bool merged;
  } cases[] = {{"thin-wall", "frame=8", true},
               {"thin-wall", "predict=yes", true},
               {"thin-wall", "phase=2", true},
               {"thin-wall", "speed=48", true},
               {"thin-wall", "phase=3", false},
               {"thin-wall", "frame=9", false},
               {"thin-wall", "frame=10", false},
               {"thin-wall", "speed=20", false},
               {"thin-wall", "speed=48; right=swept", false},
               {"thin-wall", "frame=1; view=code", false},
               {"thin-wall", "speed=48; view=chart", false},
               {"thin-wall", "frame=8; left-fps=30", false},
               {"corner", "frame=12; phase=1", false},
               {"teleport", "frame=6; phase=1", false}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    const JoinedText words =
        words_of(cases[i].scene, phrase("merge=yes; %s", cases[i].settings).text);
    check((strstr(words.text, "|Both methods|") != NULL) == cases[i].merged, "%s: %s",
          cases[i].settings, words.text);
  }
  assert_contains(words_of("thin-wall", "speed=48").text,
                  "|Move back to old position|Push to wall edge|");
}

TEST(axes_give_the_position_and_size_of_the_box) {
  const JoinedText words =
      words_of("floor-gap", "axes=yes; frame=2; camera=-20,-20,280,170; pane=left");
  static const char *const labels[] = {"|x = 118|", "|y = 34|", "|w = 24|", "|h = 24|"};
  for (int i = 0; i < COUNT_OF(labels); i++) {
    assert_contains(words.text, labels[i]);
  }
}
