import * as fc from 'fast-check';
import { createWorld, decodeTuning, encodeTuning, presets } from 'surefoot';
import { tuningTable } from 'surefoot/tuning';

const FRAGMENT = 'preset=firstPerson&walkSpeed=5.5&sprintLatch=true&jumpHeight=2.25&v=1';
const TUNING = { ...presets.firstPerson, walkSpeed: 5.5, sprintLatch: true, jumpHeight: 2.25 };
const PAGE = 'https://example.com/surefoot/?scene=gym';
const ADDRESS = `${PAGE}#${FRAGMENT}`;

const withEntries = (entries) => `preset=firstPerson&${entries}&v=1`;

const anyValue = ({ min, max }) =>
  min === undefined
    ? fc.boolean()
    : fc.oneof(fc.double({ min, max, noNaN: true }), fc.constantFrom(min || -0, min, max));
const anyTuning = fc
  .tuple(
    fc.constantFrom(...Object.values(presets)),
    fc.record(Object.fromEntries(tuningTable.map((row) => [row.name, anyValue(row)])), {
      requiredKeys: [],
    }),
  )
  .map(([preset, changes]) => {
    const tuning = { ...preset, ...changes };
    tuning.crouchHeight = Math.max(tuning.crouchHeight, 2 * tuning.radius);
    tuning.height = Math.max(tuning.height, tuning.crouchHeight);
    return tuning;
  });

describe('encodeTuning', () => {
  test('gives the preset, the differences and the version', () => {
    expect(encodeTuning({ ...presets.firstPerson, walkSpeed: 5.5 })).toBe(
      'preset=firstPerson&walkSpeed=5.5&v=1',
    );
  });

  test('gives one link whatever the order of the names, and fills in missing ones', () => {
    expect(encodeTuning({ jumpHeight: 2.25, sprintLatch: true, walkSpeed: 5.5 })).toBe(FRAGMENT);
  });

  test.each(Object.keys(presets))('starts from %s when that is nearest', (name) => {
    expect(encodeTuning(presets[name])).toBe(`preset=${name}&v=1`);
    expect(encodeTuning({ ...presets[name], gravity: 1.62 })).toBe(
      `preset=${name}&gravity=1.62&v=1`,
    );
  });

  test.each([
    [{ walkSped: 5 }, /no "walkSped"/],
    [{ walkSpeed: NaN }, /walkSpeed must be from 0 to 1000, got NaN/],
    [{ radius: 2 }, /2 \* radius <= crouchHeight/],
    [undefined, /must be an object/],
  ])('refuses %j', (tuning, message) => {
    expect(() => encodeTuning(tuning)).toThrow(message);
  });
});

test('any tuning comes back exactly, also through a URL and its search parameters', () => {
  fc.assert(
    fc.property(anyTuning, (tuning) => {
      const link = encodeTuning(tuning);
      expect(decodeTuning(link)).toEqual(tuning);
      expect(new URL(`${PAGE}#${link}`).hash).toBe(`#${link}`);
      expect(String(new URLSearchParams(link))).toBe(link);
    }),
  );
});

test('a link goes straight into a game', async () => {
  const world = await createWorld();
  const tuning = decodeTuning(ADDRESS);
  expect(Object.isFrozen(tuning)).toBe(true);
  expect(world.addBody({ tuning }).tuning).toEqual(TUNING);
  world.dispose();
});

test.each([
  ['-0', -0],
  ['5e-324', Number.MIN_VALUE],
  ['1e+2', 100],
  ['1E%2B2', 100],
  ['.5', 0.5],
  ['05.50', 5.5],
])('reads the number %s', (text, value) => {
  expect(decodeTuning(withEntries(`walkSpeed=${text}`)).walkSpeed).toBe(value);
});

const DELIVERIES = Object.entries({
  'a bare fragment': FRAGMENT,
  'location.hash': `#${FRAGMENT}`,
  'a whole URL': ADDRESS,
  'a URL without its scheme': ADDRESS.slice('https://'.length),
  'spaces and line ends': `\ufeff \r\n\t${ADDRESS}\u00a0\r\n`,
  'angle brackets': `<${ADDRESS}>`,
  'angle brackets round a fragment': ` <${FRAGMENT}>. `,
  'escaped angle brackets': `&lt;${ADDRESS}&gt;`,
  quotes: `“${FRAGMENT}”`,
  'a code span': `\`${FRAGMENT}\``,
  emphasis: `_${ADDRESS}_`,
  parentheses: `(${ADDRESS})`,
  'a full stop': `${ADDRESS}.`,
  'other punctuation': `${ADDRESS}?!…`,
  'a sentence': `My #1 feel, 100% floaty: ${ADDRESS}, height & gravity as before`,
  'lines around it': `Try this\r\n${FRAGMENT}\r\n2 people liked it`,
  'a Markdown link': `[my feel](${ADDRESS} "title")`,
  'a Markdown link that shows itself': `[${ADDRESS}](${ADDRESS})`,
  'a Markdown link that shows its start': `[${ADDRESS.slice(0, -12)}…](${ADDRESS})`,
  'Markdown escapes': ADDRESS.replace(/[&#.]/g, '\\$&'),
  'a Slack link': `<${ADDRESS.replaceAll('&', '&amp;')}|my feel>`,
  '&amp; twice over': ADDRESS.replaceAll('&', '&amp;amp;'),
  'numbered entities': ADDRESS.replace('&', '&#038;').replace('&v', '&#x26;v'),
  'percent-encoded separators': `${PAGE}#${encodeURIComponent(FRAGMENT)}`,
  'a redirect': `https://example.org/out?url=${encodeURIComponent(ADDRESS)}&data=05%7C&reserved=0`,
  'two redirects': `https://example.org/?u=${encodeURIComponent(encodeURIComponent(ADDRESS))}`,
  'tracking in the query': `${PAGE}&utm_source=chat&height=9&v=7#${FRAGMENT}`,
  'tracking after v': `${ADDRESS}&utm_source=chat&utm_term=&fbclid=IwA-1_b&constructor=x`,
  'a query put after v': `${ADDRESS}?utm_source=mail&utm_medium=email`,
  'a second fragment': `${ADDRESS}#_=_`,
  'zero-width spaces': ADDRESS.replaceAll('=', '=\u200b'),
  'spaces typed between entries': FRAGMENT.replace(/[&=]/g, ' $& '),
  'the preset after a difference': `#walkSpeed=5.5&${FRAGMENT.replace('&walkSpeed=5.5', '')}`,
});

test.each(DELIVERIES)('reads the same with %s', (_, text) => {
  expect(decodeTuning(text)).toEqual(TUNING);
});

test.each(['\n', '\r\n', '\r\n> '])('reads the same wherever mail wraps it with %j', (wrap) => {
  for (let at = 0; at <= ADDRESS.length; at++) {
    expect(decodeTuning(ADDRESS.slice(0, at) + wrap + ADDRESS.slice(at))).toEqual(TUNING);
  }
});

describe('a link cut short', () => {
  function expectSameOrCutShort(text, tuning) {
    let decoded;
    try {
      decoded = decodeTuning(text);
    } catch (error) {
      return expect(`${text}: ${error.message}`).toMatch(/cut short/);
    }
    expect(decoded).toEqual(tuning);
  }

  test.each(DELIVERIES)('at any character never gives other numbers, with %s', (_, text) => {
    for (let end = 0; end < text.length; end++) expectSameOrCutShort(text.slice(0, end), TUNING);
  });

  test('is refused, whatever the tuning and whatever is put after the cut', () => {
    const after = fc.constantFrom('', '…', '.', '>', '\n', '&utm_source=chat');
    fc.assert(
      fc.property(anyTuning, fc.nat(), after, (tuning, cut, suffix) => {
        const link = encodeTuning(tuning);
        const text = link.slice(0, cut % link.length) + suffix;
        expect(() => decodeTuning(text)).toThrow(/cut short/);
      }),
    );
  });

  test('at its start is refused', () => {
    for (let start = 1; start < FRAGMENT.length; start++) {
      expect(() => decodeTuning(FRAGMENT.slice(start))).toThrow(RangeError);
    }
  });
});

test.each([
  ['', /cut short or missing/],
  [PAGE, /cut short or missing/],
  ['v=1&preset=firstPerson&walkSpeed=5', /cut short/],
  ['walkSpeed=6&v=1', /no preset/],
  ['preset=firstPerson&v=2', /newer version, 2; this release reads version 1/],
  ['#packed=AbC&v=12.', /newer version, 12/],
  ['preset=firstPerson&v=1.5', /newer version, 1.5/],
  ['preset=firstPerson&v=0', /unknown version, 0/],
  ['preset=firstPerson&v=1x', /unknown version, 1x/],
  ['preset=moon&v=1', /unknown preset, "moon"; expected one of firstPerson/],
  ['preset=constructor&v=1', /unknown preset, "constructor"/],
  ['preset=__proto__&v=1', /unknown preset, "__proto__"/],
  ['preset=&v=1', /empty entry, "preset="/],
  [withEntries('walkspeed=5'), /unknown entry, "walkspeed"/],
  [withEntries('__proto__=5'), /unknown entry, "__proto__"/],
  [withEntries('constructor=5'), /unknown entry, "constructor"/],
  [withEntries('walkSpeed=5&walkSpeed=5'), /repeats "walkSpeed"/],
  [withEntries('preset=firstPerson'), /repeats "preset"/],
  [withEntries('v=1'), /repeats "v"/],
  [withEntries('walkSpeed='), /empty entry, "walkSpeed="/],
  [withEntries('walkSpeed=%20'), /empty entry, "walkSpeed="/],
  [withEntries('sprintLatch'), /empty entry, "sprintLatch"/],
  ['#sprintLatch&preset=firstPerson&v=1', /empty entry, "sprintLatch"/],
  [withEntries('=5'), /empty entry, "=5"/],
  [withEntries(''), /empty entry, ""/],
  [withEntries('walkSpeed=1001'), /walkSpeed must be from 0 to 1000, got 1001/],
  [withEntries('walkSpeed=-1'), /walkSpeed must be from 0 to 1000, got -1/],
  [withEntries('walkSpeed=1e999'), /walkSpeed must be from 0 to 1000/],
  [withEntries('radius=0.8'), /2 \* radius <= crouchHeight <= height, got radius 0.8/],
  [withEntries('walkSpeed=true'), /walkSpeed must be a number, got true/],
  [withEntries('sprintLatch=1'), /sprintLatch must be true or false, got 1/],
  ...['0x10', '0b1', 'Infinity', 'NaN', '5,5', '5 5', '1_0', '5m', '1.2.3', '5=5', '1e'].map(
    (text) => [withEntries(`walkSpeed=${text}`), `walkSpeed must be a number, got "${text}"`],
  ),
  [`${FRAGMENT}&gravity=5`, /gravity after v/],
  [`${FRAGMENT}&utm_term=a%20b&amp;gravity=5`, /gravity after v/],
  [`${FRAGMENT}?gravity=5`, /gravity after v/],
  [`${FRAGMENT}\r\n&gravity=5`, /gravity after v/],
  [`${FRAGMENT}&walkSpeed=9`, /repeats "walkSpeed"/],
  [`${ADDRESS} or ${PAGE}#preset=firstPerson&v=1`, /given twice, and differs/],
  [null, /link must be a string, got null/],
  [new URL(ADDRESS), /link must be a string, got a URL/],
])('refuses %j and names the cause', (text, message) => {
  expect(() => decodeTuning(text)).toThrow(message);
});
