import { SpikeFilter } from '../web/input/spike-filter.js';

/** The sideways moves that get through, of reports 8 ms apart. `null` is a second's silence. */
function filtered(reports) {
  const passed = [];
  const filter = new SpikeFilter(({ x }) => passed.push(x));
  let time = 5000;
  for (const x of reports) {
    if (x === null) time += 1000;
    else filter.add({ x, y: 0 }, (time += 8));
  }
  return passed;
}

test.each([
  ['a jump along a slow turn', [5, 6, 400, 5], [5, 6, 5]],
  ['a jump against a fast turn', [90, 150, -380, 160], [90, 150, 160]],
  ['a jump out and back', [5, 400, -400, 5], [5, 5]],
  ['a large first move', [0, 300, 2], [2]],
  ['a jump long before a flick', [5, 400, null, 300], [5, 300]],
])('drops %s', (_, reports, expected) => {
  expect(filtered(reports)).toEqual(expected);
});

test.each([
  ['a flick that builds up', [3, 40, 150, 420, 600, 380, 90, 4]],
  ['a flick that starts at full speed', [2, 500, 450, 3]],
  ['a flick from the first move on', [300, 320, 100]],
  ['a flick there and back', [100, 300, -280, -300, -20]],
  ['a flick delivered in one piece', [2, null, 700]],
])('keeps all of %s', (_, reports) => {
  expect(filtered(reports)).toEqual(reports.filter((x) => x !== null));
});
