// Passes the mouse, a pen and fingers on the picture to the program. Two fingers zoom, as the wheel does. A touch that
// the program has no use for is left to the browser, so that the user can still scroll and enlarge the page.
import {FRAMED, element, isDialogOpen} from './elements.js';
import {seconds} from './screen.js';

/** @typedef {import('./screen.js').Display} Display */

/** The values must be those of PointerEvent in page.c. */
const POINTER = {move: 0, press: 1, release: 2, cancel: 3};

/**
 * A grip is what a press would take hold of. These must be the first values of GripKind in view/controls/grips.h.
 * Every higher value is something that can be dragged, such as a wall or a body.
 */
export const GRIP = {none: 0, chart: 1, space: 2};

/** One notch of the wheel zooms by this factor, which must be the one in session/pointer.c. */
const ZOOM_PER_NOTCH = 1.25;

/** A browser reports one notch of the wheel as about this many pixels, or this many lines. */
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

/** A pointer that moves by less than this many CSS pixels has tapped. */
export const TAP_SLACK = 10;

/** Above this scale the user has enlarged the whole page. The margin allows for rounding. */
const ENLARGED_SCALE = 1.01;

/**
 * A Spot is a point of the browser's window, in CSS pixels. Every pointer event is one.
 * @typedef {{clientX: number, clientY: number, pointerType?: string}} Spot
 */

/** @type {(a: Spot, b: Spot) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Returns whether the user has enlarged the whole page. */
export const isEnlarged = () => (visualViewport?.scale ?? 1) > ENLARGED_SCALE;

/**
 * Returns a spot's x and y in the canvas's pixels.
 * @param {Display} display
 * @param {Spot} at
 */
function pixelOf({canvas, density}, at) {
  const box = canvas.getBoundingClientRect();
  return [at.clientX - box.x, at.clientY - box.y].map((length) => length * density);
}

/**
 * Returns the kind of grip that a press at that spot would take hold of.
 * @param {Display} display
 * @param {Spot} at
 * @param {boolean} byFinger
 */
export const gripAt = (display, at, byFinger) => display.program.call('grip_at', ...pixelOf(display, at), byFinger);

/** Pointers keeps track of the mouse button or the fingers that are down on the picture. */
class Pointers {
  /** @param {Display} display */
  constructor(display) {
    this.display = display;
    /**
     * Each pointer that is down, and belongs to the program, has its latest event here under its id.
     * @type {Map<number, PointerEvent>}
     */
    this.down = new Map();
    /**
     * The last press was on this title's button, and has not become a drag. Otherwise it is null.
     * @type {{button: HTMLButtonElement, at: Spot} | null}
     */
    this.onTitle = null;
    /** In an iframe this is false until it is clicked. Until then the wheel and swipes scroll the outer page. */
    this.engaged = !FRAMED;
  }

  /**
   * Passes an event to the program.
   * @param {number} kind The kind is one of POINTER's values.
   * @param {Spot} at
   */
  send(kind, at) {
    this.display.program.call('pointer', kind, ...pixelOf(this.display, at), at.pointerType === 'touch', seconds());
  }

  /**
   * Returns whether a press belongs to the program. Otherwise the browser uses it to click, scroll or enlarge the page.
   * @param {PointerEvent} event
   */
  claims(event) {
    const isTouch = event.pointerType === 'touch';
    const grip = gripAt(this.display, event, isTouch);
    const button = /** @type {Element} */ (event.target).closest('button');
    if (button) {
      // A title's button is larger than the title, and must not keep the user from dragging what lies under it. A
      // press that turns out to be a tap is still the title's.
      return grip > GRIP.space && this.engaged && button.parentElement?.id === 'titles';
    }
    if (!isTouch || this.display.state.blank) {
      return true;
    }
    // On an enlarged page, a finger needs the empty parts of the picture to scroll by.
    const takesHold = grip > (isEnlarged() ? GRIP.space : GRIP.none);
    return this.engaged && (this.down.size > 0 || takesHold);
  }

  /**
   * Starts a drag. A second finger ends the drag, and starts a pinch.
   * @param {PointerEvent} event
   */
  press(event) {
    if (event.button === 0 && this.claims(event)) {
      this.display.canvas.focus({preventScroll: true});
      this.display.canvas.setPointerCapture(event.pointerId);
      this.down.set(event.pointerId, event);
      const button = /** @type {Element} */ (event.target).closest('button');
      this.onTitle = button && this.down.size === 1 ? {button, at: event} : null;
      this.send(this.down.size === 1 ? POINTER.press : POINTER.cancel, event);
      this.display.refresh();
    }
  }

  /**
   * Zooms about the middle of two fingers, by as much as this move has changed their distance.
   * @param {PointerEvent} event
   */
  pinch(event) {
    const before = /** @type {PointerEvent} */ (this.down.get(event.pointerId));
    const other = /** @type {PointerEvent} */ ([...this.down.values()].find((finger) => finger !== before));
    // Adding 1 keeps the ratio finite when the fingers meet.
    const apart = (/** @type {Spot} */ at) => 1 + distance(at, other);
    const middle = {clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2};
    const notches = Math.log(apart(event) / apart(before)) / Math.log(ZOOM_PER_NOTCH);
    this.display.program.call('zoom', ...pixelOf(this.display, middle), notches);
  }

  /**
   * Goes on with a drag or a pinch, or tells the program where the mouse hovers.
   * @param {PointerEvent} event
   */
  move(event) {
    const {display} = this;
    if (this.down.has(event.pointerId)) {
      if (this.onTitle && distance(this.onTitle.at, event) >= TAP_SLACK) {
        this.onTitle = null;
      }
      if (this.down.size > 1) {
        this.pinch(event);
      } else {
        this.send(POINTER.move, event);
      }
      this.down.set(event.pointerId, event);
      display.afterInput(true);
    } else if (event.pointerType !== 'touch' && !isDialogOpen()) {
      this.send(POINTER.move, event);
      display.refresh();
    }
  }

  /** @param {PointerEvent} event The event is a 'pointerup' or a 'pointercancel'. */
  lift(event) {
    if (this.down.delete(event.pointerId)) {
      this.send(event.type === 'pointerup' ? POINTER.release : POINTER.cancel, event);
      this.display.afterInput();
      if (event.type === 'pointerup') {
        this.onTitle?.button.click();
      }
      this.onTitle = null;
    }
  }

  /**
   * Zooms the pane under the mouse. With Ctrl, or where there is no pane, the wheel is the browser's.
   * @param {WheelEvent} event
   */
  turnWheel(event) {
    if (!this.engaged || event.ctrlKey) {
      return;
    }
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
    const zoomed = this.display.program.call('zoom', ...pixelOf(this.display, event), -event.deltaY / perNotch);
    if (zoomed) {
      event.preventDefault();
      this.display.afterInput(true);
    }
  }
}

/**
 * From now on, passes pointer and wheel events to the program, and shows the mouse cursor that it asks for.
 * @param {Display} display
 */
export function listenToPointers(display) {
  const pointers = new Pointers(display);
  const main = element('main');
  const showCursor = () => display.canvas.style.setProperty('cursor', display.program.ask('cursor'));
  main.addEventListener('pointerdown', (event) => pointers.press(event));
  // 'touchstart' comes just after 'pointerdown'. Cancelling it is the only way to keep one touch from the browser.
  main.addEventListener('touchstart', (event) => {
    if (pointers.down.size > 0) {
      event.preventDefault();
    }
  }, {passive: false});
  main.addEventListener('wheel', (event) => pointers.turnWheel(event), {passive: false});
  addEventListener('pointermove', (event) => {
    pointers.move(event);
    showCursor();
  });
  addEventListener('pointerup', (event) => pointers.lift(event));
  addEventListener('pointercancel', (event) => pointers.lift(event));
  display.addEventListener('state', showCursor);
  // The program sees any other touch as a move to a point outside the picture. That brings a faded bar back, and hides
  // the handles that an earlier touch gave to a wall or a body.
  addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch' && pointers.down.size === 0) {
      pointers.send(POINTER.move, {clientX: -1, clientY: -1});
      display.refresh();
    }
  });
  addEventListener('click', () => {
    pointers.engaged = true;
  }, true);
  addEventListener('blur', () => {
    pointers.engaged = !FRAMED;
  });
}
