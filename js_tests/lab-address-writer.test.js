import { jest } from '@jest/globals';
import { createAddressWriter } from '../web/playground/lab/address-writer.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** An address bar that, like Safari's, throws past so many writes in 30 s. */
function createBar(limit) {
  const times = [];
  const bar = { wanted: 0, shown: 0, refusals: 0 };
  const writer = createAddressWriter(() => {
    if (times.filter((time) => time > Date.now() - 30_000).length >= limit) {
      bar.refusals++;
      throw new DOMException('Too many calls', 'SecurityError');
    }
    times.push(Date.now());
    bar.shown = bar.wanted;
  });
  const change = () => {
    bar.wanted++;
    writer.request();
  };
  return { bar, change, flush: writer.flush };
}

test('a change after a quiet spell is written at once, and a flushed one too', () => {
  const { bar, change, flush } = createBar(100);
  change();
  expect(bar.shown).toBe(1);
  change();
  flush();
  expect(bar.shown).toBe(2);
});

test('a two-minute drag is never over half a second behind, and its end is written', () => {
  const { bar, change } = createBar(100);
  for (let frame = 0; frame < 12_000; frame++) {
    change();
    jest.advanceTimersByTime(10);
    if (bar.wanted - bar.shown > 50) throw new Error(`It fell behind at frame ${frame}`);
  }
  change();
  jest.advanceTimersByTime(500);
  expect(bar).toEqual({ wanted: 12_001, shown: 12_001, refusals: 0 });
});

test.each([
  [100, false],
  [10, true],
])('with a limit of %i, a storm of flushes loses nothing', (limit, isRefused) => {
  const { bar, change, flush } = createBar(limit);
  for (let i = 0; i < 1000; i++) {
    change();
    flush();
    jest.advanceTimersByTime(50);
  }
  jest.runAllTimers();
  expect(bar.shown).toBe(1000);
  expect(bar.refusals > 0).toBe(isRefused);
});
