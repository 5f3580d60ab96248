// Mouse, pen and fingers. Two fingers zoom, as the wheel does.
import {seconds} from './screen.js';

/** page.c's PointerEvent. */
const POINTER = {move: 0, press: 1, release: 2};

/** As session/pointer.c has it. */
const ZOOM_PER_NOTCH = 1.25;

/** @param {import('./screen.js').Display} display */
export function listenToPointers(display) {
  const {canvas, program} = display;
  /** Those that are down. @type {Map<number, PointerEvent>} */
  const down = new Map();

  /** @type {(kind: number, at: {clientX: number, clientY: number}) => void} */
  const send = (kind, at) => {
    const box = canvas.getBoundingClientRect();
    program.call('pointer', kind, (at.clientX - box.x) * display.density, (at.clientY - box.y) * display.density, seconds());
    canvas.style.cursor = program.ask('cursor');
    display.refresh();
  };

  /** @param {PointerEvent} event */
  const pinch = (event) => {
    const before = /** @type {PointerEvent} */ (down.get(event.pointerId));
    const other = /** @type {PointerEvent} */ ([...down.values()].find((finger) => finger !== before));
    const apart = (/** @type {PointerEvent} */ finger) => 1 + Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY);
    send(POINTER.move, {clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2});
    program.call('scroll', Math.log(apart(event) / apart(before)) / Math.log(ZOOM_PER_NOTCH));
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === 0) {
      canvas.focus();
      down.set(event.pointerId, event);
      send(down.size === 1 ? POINTER.press : POINTER.release, event);
      canvas.setPointerCapture(event.pointerId);
    }
  });
  canvas.addEventListener('pointermove', (event) => {
    if (down.size > 1 && down.has(event.pointerId)) {
      pinch(event);
    } else {
      send(POINTER.move, event);
    }
    if (down.has(event.pointerId)) {
      down.set(event.pointerId, event);
    }
  });
  for (const ending of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    canvas.addEventListener(ending, (event) => {
      down.delete(event.pointerId);
      send(POINTER.release, event);
      display.afterInput();
    });
  }
  canvas.addEventListener('wheel', (event) => {
    const notches = -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    send(POINTER.move, event);
    if (!event.ctrlKey && program.call('scroll', notches)) {
      event.preventDefault();
    }
  }, {passive: false});
}
