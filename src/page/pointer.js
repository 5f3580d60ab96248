// Mouse, pen and fingers on the lesson. Two fingers zoom, as the wheel does.
import {FRAMED, element} from './elements.js';
import {seconds} from './screen.js';

/** page.c's PointerEvent, and the first values of view/controls/grips.h's GripKind. */
const POINTER = {move: 0, press: 1, release: 2, cancel: 3};
const GRIP = {none: 0, chart: 1, space: 2};

/** As session/pointer.c has it. */
const ZOOM_PER_NOTCH = 1.25;

/** @typedef {{clientX: number, clientY: number, pointerType?: string}} Spot */

class Pointers {
  /** @param {import('./screen.js').Display} display */
  constructor(display) {
    this.display = display;
    /** Those that are down, and are the lesson's. @type {Map<number, PointerEvent>} */
    this.down = new Map();
    /** In a frame, the wheel and swipes scroll the page around it until the lesson is clicked. */
    this.engaged = !FRAMED;
  }

  /** @param {Spot} at */
  pixelOf(at) {
    const box = this.display.canvas.getBoundingClientRect();
    return [at.clientX - box.x, at.clientY - box.y].map((length) => length * this.display.density);
  }

  /**
   * @param {number} kind
   * @param {Spot} at
   */
  send(kind, at) {
    this.display.program.call('pointer', kind, ...this.pixelOf(at), at.pointerType === 'touch', seconds());
  }

  /**
   * Whether a press is the lesson's. The rest is the browser's: to click, to scroll, or to enlarge the page.
   * @param {PointerEvent} event
   */
  claims(event) {
    const grip = this.display.program.call('grip_at', ...this.pixelOf(event), event.pointerType === 'touch');
    const onButton = /** @type {Element} */ (event.target).closest('button');
    if (onButton) {
      return grip > GRIP.space && this.engaged && onButton.parentElement?.id === 'titles';
    }
    const isEnlarged = (visualViewport?.scale ?? 1) > 1.01;
    return event.pointerType !== 'touch' || this.display.state.blank ||
      (this.engaged && (this.down.size > 0 || grip > (isEnlarged ? GRIP.space : GRIP.none)));
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button === 0 && this.claims(event)) {
      this.display.canvas.focus({preventScroll: true});
      this.display.canvas.setPointerCapture(event.pointerId);
      this.down.set(event.pointerId, event);
      this.send(this.down.size === 1 ? POINTER.press : POINTER.cancel, event);
      this.display.refresh();
    }
  }

  /** @param {PointerEvent} event */
  pinch(event) {
    const before = /** @type {PointerEvent} */ (this.down.get(event.pointerId));
    const other = /** @type {PointerEvent} */ ([...this.down.values()].find((finger) => finger !== before));
    const apart = (/** @type {PointerEvent} */ finger) => 1 + Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY);
    const middle = {clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2};
    this.display.program.call('zoom', ...this.pixelOf(middle), Math.log(apart(event) / apart(before)) / Math.log(ZOOM_PER_NOTCH));
  }

  /** @param {PointerEvent} event */
  move(event) {
    const {display} = this;
    if (this.down.has(event.pointerId)) {
      if (this.down.size > 1) {
        this.pinch(event);
      } else {
        this.send(POINTER.move, event);
      }
      this.down.set(event.pointerId, event);
      display.afterInput(true);
    } else if (event.pointerType !== 'touch' && !document.querySelector('dialog[open]')) {
      this.send(POINTER.move, event);
      display.refresh();
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    if (this.down.delete(event.pointerId)) {
      this.send(event.type === 'pointerup' ? POINTER.release : POINTER.cancel, event);
      this.display.afterInput();
    }
  }

  /** @param {WheelEvent} event */
  turnWheel(event) {
    const notches = -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    if (this.engaged && !event.ctrlKey && this.display.program.call('zoom', ...this.pixelOf(event), notches)) {
      event.preventDefault();
      this.display.afterInput(true);
    }
  }
}

/** @param {import('./screen.js').Display} display */
export function listenToPointers(display) {
  const pointers = new Pointers(display);
  const main = element('main');
  const showCursor = () => display.canvas.style.setProperty('cursor', display.program.ask('cursor'));
  main.addEventListener('pointerdown', (event) => pointers.press(event));
  // It comes just after 'pointerdown', and is the only way to keep one touch from the browser.
  main.addEventListener('touchstart', (event) => pointers.down.size > 0 && event.preventDefault(), {passive: false});
  main.addEventListener('wheel', (event) => pointers.turnWheel(event), {passive: false});
  addEventListener('pointermove', (event) => {
    pointers.move(event);
    showCursor();
  });
  addEventListener('pointerup', (event) => pointers.lift(event));
  addEventListener('pointercancel', (event) => pointers.lift(event));
  display.addEventListener('state', showCursor);
  // Any touch brings a faded bar back, and one beside the panes puts a finger's handles away.
  addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch' && pointers.down.size === 0) {
      pointers.send(POINTER.move, {clientX: -1, clientY: -1});
      display.refresh();
    }
  });
  addEventListener('click', () => Object.assign(pointers, {engaged: true}), true);
  addEventListener('blur', () => Object.assign(pointers, {engaged: !FRAMED}));
}
