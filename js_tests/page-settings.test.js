// The playground's settings, as stored data.

import { Settings } from '../web/playground/shell/settings.js';

const KEY = 'surefoot.settings';

/** As version 1 saved it. Every later release must open it to the same values: never edit it. */
const GOLDEN_V1 =
  '{"version":1,"sensitivity":1.35,"invertY":true,"fieldOfView":85,"headBob":0.3,"volume":0.25,' +
  '"sprint":"latch","bindings":{"jump":{"keyboard":["KeyJ"],"gamepad":["GamepadY"]},"crouch":{"gamepad":[]}}}';

const DEFAULTS = {
  sensitivity: 1,
  invertY: false,
  fieldOfView: 70,
  headBob: 1,
  volume: 0.8,
  sprint: 'tuning',
  bindings: {},
};

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
}

const open = (storage, reducesMotion = false) => new Settings(() => storage, { reducesMotion });
const saved = (storage) => JSON.parse(storage.getItem(KEY));
const refuse = (name) => () => {
  throw new DOMException('', name);
};

test('what version 1 saved opens whole', () => {
  const settings = open(storageWith(GOLDEN_V1));
  expect(settings.problem).toBeUndefined();
  expect(settings.values).toMatchObject({
    sensitivity: 1.35,
    invertY: true,
    fieldOfView: 85,
    headBob: 0.3,
    volume: 0.25,
    sprint: 'latch',
    bindings: { jump: { keyboard: ['KeyJ'], gamepad: ['GamepadY'] }, crouch: { gamepad: [] } },
  });
});

test('a first visit has the defaults, and saves only what is chosen', () => {
  const storage = storageWith();
  const settings = open(storage);
  expect([settings.values, settings.problem]).toEqual([DEFAULTS, undefined]);
  expect(saved(storage)).toBeNull();

  settings.change({ volume: 0 });
  expect(saved(storage)).toEqual({ version: 1, volume: 0 });
  expect(open(storage).values).toEqual({ ...DEFAULTS, volume: 0 });
});

test('reduced motion turns head bob off, unless the player has chosen it', () => {
  expect(open(storageWith(), true).values.headBob).toBe(0);
  expect(open(storageWith(GOLDEN_V1), true).values.headBob).toBe(0.3);
});

test('two tabs keep each other’s changes, and a name from a later release', () => {
  const storage = storageWith('{"version":1,"later":7}');
  const [first, second] = [open(storage), open(storage)];
  first.change({ invertY: true });
  second.change({ volume: 1 });
  expect(saved(storage)).toEqual({ version: 1, later: 7, invertY: true, volume: 1 });

  second.reset(['invertY', 'volume']);
  expect(second.values).toEqual(DEFAULTS);
  expect(saved(storage)).toEqual({ version: 1, later: 7 });
});

test.each(['', '{"version":1,"vol', 'null', '[]', '7', '{"volume":0}', '{"version":"one"}'])(
  'the damaged value %j gives the defaults and says so, until the next change mends it',
  (text) => {
    const storage = storageWith(text);
    const settings = open(storage);
    expect(settings.values).toEqual(DEFAULTS);
    expect(settings.problem).toMatch('could not be read');
    expect(storage.getItem(KEY)).toBe(text);

    settings.change({ volume: 1 });
    expect([saved(storage), settings.problem]).toEqual([{ version: 1, volume: 1 }, undefined]);
  },
);

test.each([
  ['sensitivity', 0],
  ['fieldOfView', 180],
  ['headBob', '1'],
  ['invertY', 1],
  ['sprint', 'fly'],
  ['bindings', null],
  ['bindings', { jump: 'Space' }],
])('a bad %s of %j costs no other setting', (name, value) => {
  const settings = open(storageWith(JSON.stringify({ version: 1, volume: 0.5, [name]: value })));
  expect(settings.values).toEqual({ ...DEFAULTS, volume: 0.5 });
  expect(settings.problem).toMatch('could not be read');
});

test('what a newer version saved is never overwritten, even if it came after the page opened', () => {
  const newer = '{"version":2,"volume":0.1}';
  const storage = storageWith();
  const early = open(storage);
  storage.setItem(KEY, newer);
  const late = open(storage);
  expect(late.values).toEqual(DEFAULTS);

  for (const settings of [early, late]) {
    settings.reset(['volume']);
    settings.change({ volume: 1 });
    expect(settings.values.volume).toBe(1);
    expect(settings.problem).toMatch('newer version');
  }
  expect(storage.getItem(KEY)).toBe(newer);
});

test.each([
  ['blocked', refuse('SecurityError')],
  ['absent', () => null],
  ['full', () => ({ getItem: () => null, setItem: refuse('QuotaExceededError') })],
])('with storage %s, a change holds for the visit', (_, getStorage) => {
  const settings = new Settings(getStorage, { reducesMotion: false });
  settings.change({ fieldOfView: 90 });
  expect(settings.values.fieldOfView).toBe(90);
  expect(settings.problem).toMatch('this visit only');
});
