#include "view/prose/prose.h"

#include "formats/settings.h"
#include "sim/method_table.h"

Phrase pane_title(const Snapshot *snapshot, int index) {
  const PaneShot *panes = snapshot->panes;
  const bool both_int =
      panes[0].scene.numbers == NUMBERS_INT && panes[1].scene.numbers == NUMBERS_INT;
  const Phrase difference = panes_difference(snapshot->scene, index);
  return phrase("%s%s%s%s", difference.text, difference.text[0] != '\0' ? " · " : "",
                both_int ? "Whole pixels · " : "", panes[index].method->title);
}
