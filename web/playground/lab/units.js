// A row's numbers as people read and type them: angles in degrees, and no trail of digits.

/** @typedef {(typeof import('surefoot/tuning').tuningTable)[number]} Row */

const DEGREES_PER_RADIAN = 180 / Math.PI;
const SHOWN_DIGITS = 5;

/** A slider has at least this many stops, and fewer than ten times as many. */
const MIN_STOPS = 50;

/** A comma is a decimal mark, unless it could as well be marking thousands. */
const AMBIGUOUS_COMMA = /^[1-9]\d{0,2}(,\d{3})+$/;

/**
 * @param {number} value
 * @param {number} [digits] Significant ones.
 */
export const round = (value, digits = SHOWN_DIGITS) => Number(value.toPrecision(digits));

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

/** @param {Row} row Of a number. */
export function unitsOf({ label, unit = '', min = 0, max = 0, sliderMin = min, sliderMax = max }) {
  const scale = unit.startsWith('rad') ? DEGREES_PER_RADIAN : 1;
  const symbol = unit.replace('rad', '°');
  const show = (/** @type {number} */ value) => round(value * scale);
  const spell = (/** @type {number} */ value) => `${show(value)} ${symbol}`.replace(/ (?=°|$)/, '');
  const span = (sliderMax - sliderMin) * scale;
  const step = unit === 'times' ? 1 : round(10 ** Math.floor(Math.log10(span / MIN_STOPS)));
  const toStop = (/** @type {number} */ value) => round(Math.round(show(value) / step) * step);
  const range = `${show(min)} to ${spell(max)}`;

  return {
    symbol,
    range,
    slider: { min: toStop(sliderMin), max: toStop(sliderMax), step },
    show,
    spell,

    /**
     * The valid value nearest to a shown one.
     * @param {number} shown
     * @param {number} presetValue Given back exactly if it shows the same, and so is no change.
     */
    store: (shown, presetValue) =>
      round(shown) === show(presetValue) && scale !== 1
        ? presetValue
        : clamp(shown / scale, min, max),

    /**
     * The shown value that some typed text means. Throws if there is none in range.
     * @param {string} text
     */
    parse(text) {
      const digits = text.replace(symbol, '').trim();
      if (AMBIGUOUS_COMMA.test(digits)) {
        const [whole, decimal] = [digits.replaceAll(',', ''), digits.replace(',', '.')];
        throw new RangeError(`“${digits}” could be read two ways. Type ${whole} or ${decimal}.`);
      }
      const shown = digits ? Number(digits.replace(',', '.')) : NaN;
      if (shown >= show(min) && shown <= show(max)) return shown;
      throw new RangeError(`${label} takes a number from ${range}, not “${text}”.`);
    },
  };
}
