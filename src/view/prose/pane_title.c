#include "view/prose/prose.h"

#include "formats/values.h"
#include "sim/method_table.h"

static void add_on_hit(Phrase *title, const Scene *own, const Scene *other) {
  for (int i = 0; i < own->body_count; i++) {
    const Phrase words = value_on_hit_text(own->bodies[i].on_hit);
    if (!string_equal(words.text, value_on_hit_text(other->bodies[i].on_hit).text)) {
      phrase_add(title, "On a hit: %s · ", words.text);
      return;
    }
  }
}

Phrase pane_title(const Snapshot *snapshot, int index) {
  const PaneShot *pane = &snapshot->panes[index];
  const Scene *own = &pane->scene;
  const Scene *other = &snapshot->panes[1 - index].scene;
  Phrase title = phrase("%s", "");
  if (panes_differ_in_rate(snapshot->scene)) {
    phrase_add(&title, "%s fps · ", SHOWN(pane->fps));
  }
  if (own->is_cut || other->is_cut) {
    phrase_add(&title, own->is_cut ? "Whole pixels · " : "Fractions · ");
  }
  if (own->max_dt != other->max_dt) {
    phrase_add(&title, "%s · ",
               own->max_dt > 0 ? phrase("dt ≤ %s s", EXACT(own->max_dt)).text : "No dt limit");
  }
  add_on_hit(&title, own, other);
  phrase_add(&title, "%s", pane->method->title);
  return title;
}
