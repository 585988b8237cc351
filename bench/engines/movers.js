import { DT } from '../body.js';

/** Metres, to either side. */
const SWAY = 2;

/**
 * Adds each box by `add(box)`, and returns a function that takes the moving ones a step further by
 * `move(what add returned, position)`.
 */
export function addBoxes(boxes, add, move) {
  const movers = boxes.map((box) => ({ ...box, handle: add(box) })).filter((box) => box.isMoving);
  const to = { x: 0, y: 0, z: 0 };
  let time = 0;
  return () => {
    if (movers.length === 0) return;
    const sway = SWAY * Math.sin((time += DT));
    for (const { handle, position } of movers) {
      to.x = position.x + sway;
      to.y = position.y;
      to.z = position.z;
      move(handle, to);
    }
  };
}
