// Moves about a menu by direction, for the arrow keys and a gamepad.

/** @typedef {keyof typeof DIRECTIONS} Direction */

const DIRECTIONS = {
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
};
const NAMES = /** @type {Direction[]} */ (Object.keys(DIRECTIONS));

const FOCUSABLE = ':is(button, input, select, a[href]):not(:disabled)';
/** These have their own use for the arrow keys. */
const TYPED_IN = 'select, :read-write';

/** How much further a control seems for lying to the side of the way. */
const SIDE_PENALTY = 8;
/** Of a stick's travel. */
const STICK_THRESHOLD = 0.55;
/** Seconds that a direction is held before it repeats, and between repeats. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.09;

/**
 * @param {import('../game.js').Game} game
 * @param {HTMLElement} menu
 * @param {() => void} goBack
 */
export function navigateMenu(game, menu, goBack) {
  const { input } = game;

  addEventListener('keydown', (event) => {
    const direction = NAMES.find((name) => event.code === `Arrow${name}`);
    if (!direction || !game.isPaused || event.altKey || event.metaKey) return;
    if (document.activeElement?.matches(TYPED_IN)) return;
    event.preventDefault();
    go(menu, direction);
  });

  input.onPress('menuConfirm', () => game.isPaused && focusIn(menu)?.click());
  input.onPress('menuBack', () => game.isPaused && goBack());

  /** @type {Direction | undefined} */
  let held;
  let untilRepeat = 0;
  function heldNow() {
    const { x, y } = input.stick;
    return NAMES.find((name) => {
      const push = x * DIRECTIONS[name].x + y * DIRECTIONS[name].y;
      return push > STICK_THRESHOLD || input.isHeld(`menu${name}`);
    });
  }
  // A stick that was running when the game paused must not run on through the menu.
  game.onPauseChange(() => ([held, untilRepeat] = [heldNow(), Infinity]));
  game.onPausedFrame((elapsed) => {
    const direction = heldNow();
    untilRepeat -= elapsed;
    if (direction === held && untilRepeat > 0) return;
    untilRepeat = direction === held ? REPEAT_INTERVAL : REPEAT_DELAY;
    held = direction;
    if (direction) go(menu, direction);
  });
}

/** @param {HTMLElement} menu */
function controlsIn(menu) {
  const all = /** @type {HTMLElement[]} */ ([...menu.querySelectorAll(FOCUSABLE)]);
  return all.filter((control) => control.offsetParent !== null);
}

/**
 * The menu's control that has the focus. If none has, the first takes it for next time.
 * @param {HTMLElement} menu
 */
function focusIn(menu) {
  const controls = controlsIn(menu);
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) controls[0]?.focus();
  return focused;
}

/**
 * @param {HTMLElement} menu
 * @param {Direction} direction
 */
function go(menu, direction) {
  const from = focusIn(menu);
  const way = DIRECTIONS[direction];
  if (!from || (way.x !== 0 && adjust(from, way.x))) return;

  let [next, leastCost] = [from, Infinity];
  for (const control of controlsIn(menu)) {
    // Up and down keep to a panel's own column for as long as it goes on.
    const leavesColumn = way.y !== 0 && control.closest('section') !== from.closest('section');
    const cost =
      costOf(rowOf(from), rowOf(control), way) + (leavesColumn ? innerHeight * SIDE_PENALTY : 0);
    if (cost < leastCost) [next, leastCost] = [control, cost];
  }
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}

/**
 * A slider or a checkbox stands for the whole of its label.
 * @param {HTMLElement} control
 */
const rowOf = (control) => (control.closest('label') ?? control).getBoundingClientRect();

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{x: number, y: number}} way
 * @returns {number} Pixels; infinite for what does not lie that way.
 */
function costOf(from, to, way) {
  const gaps = {
    x: [from.left - to.right, to.left - from.right],
    y: [from.top - to.bottom, to.top - from.bottom],
  };
  const [along, across] = way.x === 0 ? [gaps.y, gaps.x] : [gaps.x, gaps.y];
  const ahead = Math.round(along[way.x + way.y > 0 ? 1 : 0]);
  return ahead < 0 ? Infinity : ahead + SIDE_PENALTY * Math.max(...across, 0);
}

/**
 * Moves a slider, a number or a list by one, as its own keys would.
 * @param {HTMLElement} control
 * @param {number} steps
 * @returns {boolean} Whether it is such a control.
 */
function adjust(control, steps) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + steps + control.length) % control.length;
  } else if (control.matches('[type=range]:not([step=any]), [type=number]:not([step=any])')) {
    /** @type {HTMLInputElement} */ (control).stepUp(steps);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
