/* A call of a student's function in words. Nothing is said of the way that the box took. */
#include "view/prose/prose.h"

bool call_went_astray(const BodyFrame *now) {
  return !rect_same_place(now->rect, rect_moved(now->from, now->move));
}

/* The axes on which anything was asked or happened, for term_position. */
static Vec axes_of(const BodyFrame *now) {
  return vec(now->move.x != 0 || now->rect.x != now->from.x,
             now->move.y != 0 || now->rect.y != now->from.y);
}

Phrase call_sentence(const Scene *scene, const BodyFrame *now, const char *walls_hit) {
  const Vec axes = axes_of(now);
  const Phrase end = term_position(now->rect, axes);
  if (now->tunnel.wall != NO_WALL) {
    return phrase("was at %s and ended at %s, beyond %s.", term_position(now->from, axes).text,
                  end.text, term_wall(scene, now->tunnel.wall).text);
  }
  Phrase sentence =
      phrase("asked to go to %s", term_position(rect_moved(now->from, now->move), axes).text);
  if (frame_has_hit(now)) {
    phrase_add(&sentence, ", hit %s", walls_hit);
  }
  phrase_add(&sentence, ", ended at %s", end.text);
  if (now->inside != NO_WALL) {
    phrase_add(&sentence, ", inside %s", term_wall(scene, now->inside).text);
  }
  phrase_add(&sentence, ".");
  return sentence;
}

Phrase call_formula(const Step *step) {
  return phrase("box (%s, %s, %s, %s), dx = %s, dy = %s gives (%s, %s)", SHOWN(step->from.x),
                SHOWN(step->from.y), SHOWN(step->from.w), SHOWN(step->from.h), SHOWN(step->move.x),
                SHOWN(step->move.y), SHOWN(step->to.x), SHOWN(step->to.y));
}
