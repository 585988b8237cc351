import * as fc from 'fast-check';
import { createWorld, presets } from 'surefoot';
import { tuningTable } from 'surefoot/tuning';
import { createEditor, toCode } from '../web/playground/lab/edits.js';
import { readLink } from '../web/playground/lab/link-text.js';
import { unitsOf } from '../web/playground/lab/units.js';

const rowOf = (name) => tuningTable.find((row) => row.name === name);

describe('the capsule’s sizes', () => {
  let world, body, edit;
  beforeEach(async () => {
    world = await createWorld();
    body = world.addBody();
    edit = createEditor({
      get tuning() {
        return body.tuning;
      },
      setTuning: (changes) => body.tune(changes),
    });
  });
  afterEach(() => world.dispose());

  test.each([
    ['radius', 0.4, {}],
    ['radius', 0.6, { crouchHeight: 1.2 }],
    ['radius', 2, { crouchHeight: 4, height: 4 }],
    ['height', 0.5, { radius: 0.25, crouchHeight: 0.5 }],
    ['crouchHeight', 0.4, { radius: 0.2 }],
    ['crouchHeight', 3, { height: 3 }],
  ])('make room for %s %d, and go back with it', (name, value, others) => {
    expect(edit(name, value)).toEqual(Object.keys(others));
    expect(body.tuning).toEqual({ ...presets.firstPerson, ...others, [name]: value });
    edit(name, presets.firstPerson[name]);
    expect(body.tuning).toEqual(presets.firstPerson);
  });

  test('take any valid value in any order', () => {
    const anyEdit = fc.oneof(
      ...['radius', 'crouchHeight', 'height']
        .map(rowOf)
        .map(({ name, min, max }) =>
          fc.tuple(fc.constant(name), fc.double({ min, max, noNaN: true })),
        ),
    );
    fc.assert(
      fc.property(anyEdit, ([name, value]) => {
        edit(name, value);
        expect(body.tuning[name]).toBe(value);
      }),
    );
  });
});

describe('units', () => {
  test('angles are in degrees, and the preset’s own comes back exactly', () => {
    const slope = unitsOf(rowOf('maxSlopeAngle'));
    expect(slope.spell(Math.PI / 4)).toBe('45°');
    expect(slope.store(slope.parse('60°'), 0)).toBeCloseTo(Math.PI / 3, 12);
    expect(unitsOf(rowOf('fovKickAngle')).store(5.7296, 0.1)).toBe(0.1);
  });

  test.each(['5.5', ' 5.5 ', '5,5', '5.5 m/s', '+55e-1'])('%j is typed for 5.5', (text) => {
    expect(unitsOf(rowOf('walkSpeed')).parse(text)).toBe(5.5);
  });

  test.each([
    ['', /takes a number from 0 to 1000 m\/s/],
    ['1001', /takes a number from 0 to 1000 m\/s, not “1001”/],
    ['5x', /not “5x”/],
    ['1,000', /Type 1000 or 1.000/],
  ])('%j is refused', (text, message) => {
    expect(() => unitsOf(rowOf('walkSpeed')).parse(text)).toThrow(message);
  });

  test('a count slides in whole steps', () => {
    expect(unitsOf(rowOf('airJumpCount')).slider.step).toBe(1);
  });

  test('each end of each range can be typed as it is shown', () => {
    for (const row of tuningTable.filter(({ min }) => min !== undefined)) {
      const { show, parse, store } = unitsOf(row);
      for (const end of [row.min, row.max]) {
        const stored = store(parse(`${show(end)}`), row.default);
        expect(stored).toBeCloseTo(end, 3);
        expect(stored >= row.min && stored <= row.max).toBe(true);
      }
    }
  });
});

test('code names the preset and only the changes', () => {
  expect(toCode({ ...presets.firstPerson, sprintLatch: true, gravity: 9.81 })).toBe(
    "import { presets } from 'surefoot';\n\n" +
      'const tuning = {\n  ...presets.firstPerson,\n  sprintLatch: true,\n  gravity: 9.81,\n};\n',
  );
});

const LINK = 'https://example.com/?scene=crowd#preset=firstPerson&gravity=9&v=1';

test.each([
  LINK,
  ` <${LINK}>.\n`,
  `[${LINK}](${LINK})`,
  LINK.replace('?', '?utm_source=chat&amp;'),
  LINK.replace('#', '&fbclid=1#'),
  LINK.replace('#', '%23'),
  `https://example.org/out?url=${encodeURIComponent(LINK)}&reserved=0`,
])('the page reads the scene and the tuning of %j', (text) => {
  expect(readLink(text)).toEqual({
    sceneName: 'crowd',
    tuning: { ...presets.firstPerson, gravity: 9 },
  });
});

test('a link may name a scene alone', () => {
  expect(readLink('(https://example.com/?scene=crowd).')).toEqual({ sceneName: 'crowd' });
});
