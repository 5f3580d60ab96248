// Knows in which scene the lab judges when "Check in this scene" is ticked. That is the scene on screen, except while
// the user looks at a failure that the lab has shown her. Such a scene has only the one move that went wrong, so a
// verdict there would be too kind.
import {element} from '../elements.js';

/**
 * A Detour says from where the user has gone to look at a failure.
 * @typedef {object} Detour
 * @property {string} topic The failure's scene has this name.
 * @property {import('../program.js').Whereabouts} from She came from here.
 */

export class Arena {
  /**
   * @param {import('../screen.js').Display} display
   * @param {import('../storage.js').TabStorage} storage
   */
  constructor(display, storage) {
    this.display = display;
    this.storage = storage;
    this.tick = element('input', 'in-scene');
    this.tick.checked = Boolean(storage.stored.lab.inScene);
    this.tick.addEventListener('change', () => this.setTicked(this.tick.checked));
  }

  /** @param {boolean} isTicked */
  setTicked(isTicked) {
    this.tick.checked = isTicked;
    this.storage.stored.lab.inScene = isTicked;
    this.storage.save('lab');
  }

  /** Returns the whereabouts from which the user went to the failure on screen, or undefined if none is on screen. */
  origin() {
    const {detour} = this.storage.stored.lab;
    return detour?.topic === this.display.program.whereabouts().topic ? detour.from : undefined;
  }

  /** Returns the whereabouts of the scene to judge in, or undefined if the lab is to judge by the levels. */
  scene() {
    return this.tick.checked ? this.origin() ?? this.display.program.whereabouts() : undefined;
  }

  /**
   * Shows a failure's scene if the user is looking at another failure.
   * @param {string} link
   */
  followFailure(link) {
    if (this.origin() !== undefined) {
      this.showFailure(link);
    }
  }

  /**
   * Shows a failure's scene, and notes where the user came from.
   * @param {string} link
   */
  showFailure(link) {
    const {program} = this.display;
    const from = this.origin() ?? program.whereabouts();
    this.display.act('open', link);
    // An endless loop in the scene before has stopped the file. Opening the file again lets it run in this one.
    if (this.display.state.hasFailed) {
      this.display.act('open', this.display.state.ownFile);
    }
    this.storage.stored.lab.detour = {topic: program.whereabouts().topic, from};
    this.storage.save('lab');
  }
}
