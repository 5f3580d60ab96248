// Lets a finger turn the slides of a lecture in full screen: a tap goes on, and a swipe goes on or back. It listens to
// touch events, because a browser cancels the pointer events of a swipe that it may scroll by.
import {GRIP, TAP_SLACK, distance, gripAt, isEnlarged} from './pointer.js';

/** A swipe goes at least this many CSS pixels sideways. */
const LEAST_SWIPE = 50;

/**
 * A Stroke is one finger's way over the picture.
 * @typedef {object} Stroke
 * @property {import('./pointer.js').Spot} from The finger came down here.
 * @property {number} grip The finger came down on this kind of thing.
 * @property {boolean} hasMoved The finger has been too far from its start for a tap.
 */

/**
 * Returns the key that a stroke stands for, or '' if there is none.
 * @param {Stroke} stroke
 * @param {Touch} to The finger was lifted here.
 */
function keyFor({from, grip, hasMoved}, to) {
  if (!hasMoved && distance(from, to) < TAP_SLACK) {
    // A tap on the chart chooses a speed.
    return grip === GRIP.chart ? '' : 'PageDown';
  }
  const across = to.clientX - from.clientX;
  const isSideways = Math.abs(across) >= Math.max(LEAST_SWIPE, Math.abs(to.clientY - from.clientY));
  const dragsSomething = grip > GRIP.space;
  if (!isSideways || dragsSomething || isEnlarged()) {
    return '';
  }
  return across < 0 ? 'PageDown' : 'PageUp';
}

/** @param {import('./screen.js').Display} display */
export function listenToSwipes(display) {
  const {canvas} = display;
  /** @type {Stroke | null} */
  let stroke = null;
  addEventListener('touchstart', ({touches, target}) => {
    // `state` is still as it was before the touch. A touch that ends a black screen or an error does only that.
    const {fullscreen, counter, blank, message} = display.state;
    const turnsSlides = fullscreen && counter !== '' && !blank && !message.isError;
    const {clientX, clientY} = touches[0];
    const from = {clientX, clientY};
    const counts = turnsSlides && touches.length === 1 && target === canvas;
    stroke = counts ? {from, grip: gripAt(display, from, true), hasMoved: false} : null;
  });
  canvas.addEventListener('touchmove', ({touches}) => {
    if (stroke && distance(stroke.from, touches[0]) >= TAP_SLACK) {
      stroke.hasMoved = true;
    }
  }, {passive: true});
  canvas.addEventListener('touchend', ({changedTouches}) => {
    const key = stroke ? keyFor(stroke, changedTouches[0]) : '';
    stroke = null;
    if (key !== '') {
      display.act('button', key);
    }
  });
}
