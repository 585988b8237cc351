// An independent judge of where a capsule is: brute force in doubles, sharing nothing with the C.

// Looked up once: globals are slow inside Jest.
const { abs, floor, max, min, sqrt } = Math;

const sub = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const along = (a, d, t) => [a[0] + d[0] * t, a[1] + d[1] * t, a[2] + d[2] * t];
const length = (a) => sqrt(dot(a, a));

function pointToSegment(p, a, b) {
  const d = sub(b, a);
  const t = min(max(dot(sub(p, a), d) / dot(d, d) || 0, 0), 1);
  return length(sub(p, along(a, d, t)));
}

function segmentToSegment(p, q, a, b) {
  const ends = min(
    pointToSegment(p, a, b),
    pointToSegment(q, a, b),
    pointToSegment(a, p, q),
    pointToSegment(b, p, q),
  );
  const [u, v, w] = [sub(q, p), sub(b, a), sub(a, p)];
  const n = cross(u, v);
  const s = dot(cross(w, v), n) / dot(n, n);
  const t = dot(cross(w, u), n) / dot(n, n);
  const isInner = s > 0 && s < 1 && t > 0 && t < 1;
  return isInner ? min(ends, length(sub(along(p, u, s), along(a, v, t)))) : ends;
}

function isOver(p, { corners, normal }) {
  const isLeftOf = (a, i) => dot(cross(sub(corners[(i + 1) % 3], a), sub(p, a)), normal) >= 0;
  return normal !== null && corners.every(isLeftOf);
}

/** How far from p to q the triangle is met, 0 to 1, or Infinity. */
function piercing(p, q, triangle) {
  if (!triangle.normal) return Infinity;
  const [from, to] = [p, q].map((end) => dot(sub(end, triangle.corners[0]), triangle.normal));
  const t = from / (from - to);
  return t >= 0 && t <= 1 && isOver(along(p, sub(q, p), t), triangle) ? t : Infinity;
}

function segmentToTriangle(p, q, triangle) {
  if (piercing(p, q, triangle) <= 1) return 0;
  const { corners, normal } = triangle;
  let least = Infinity;
  for (let i = 0; i < 3; i++)
    least = min(least, segmentToSegment(p, q, corners[i], corners[(i + 1) % 3]));
  for (const end of [p, q]) {
    if (isOver(end, triangle)) least = min(least, abs(dot(sub(end, corners[0]), normal)));
  }
  return least;
}

const toArray = ({ x, y, z }) => [x, y, z];
const boundsOf = (points, pad = 0) => ({
  low: [0, 1, 2].map((axis) => min(...points.map((p) => p[axis])) - pad),
  high: [0, 1, 2].map((axis) => max(...points.map((p) => p[axis])) + pad),
});

function* cellsOf({ low, high }, size) {
  for (let x = floor(low[0] / size); x <= high[0] / size; x++) {
    for (let z = floor(low[2] / size); z <= high[2] / size; z++) yield x * 1e6 + z;
  }
}

export class Oracle {
  #cells = new Map();
  #cellSize;

  constructor({ positions, indices }) {
    const count = (indices?.length ?? positions.length / 3) / 3;
    const xs = positions.filter((_, i) => i % 3 === 0);
    const zs = positions.filter((_, i) => i % 3 === 2);
    const extent = (values) =>
      values.reduce((a, b) => max(a, b)) - values.reduce((a, b) => min(a, b));
    this.#cellSize = max(1, max(extent(xs), extent(zs)) / sqrt(count));

    const vertex = (corner) =>
      [0, 1, 2].map((axis) => positions[3 * (indices?.[corner] ?? corner) + axis]);
    for (let i = 0; i < 3 * count; i += 3) {
      const corners = [vertex(i), vertex(i + 1), vertex(i + 2)];
      const n = cross(sub(corners[1], corners[0]), sub(corners[2], corners[0]));
      const normal = length(n) > 1e-12 ? n.map((part) => part / length(n)) : null;
      const triangle = { corners, normal, ...boundsOf(corners) };
      for (const key of cellsOf(triangle, this.#cellSize)) {
        if (!this.#cells.has(key)) this.#cells.set(key, []);
        this.#cells.get(key).push(triangle);
      }
    }
  }

  /** The least of `measure` over the triangles within `pad` of the segment's box. */
  #least(p, q, pad, measure) {
    const box = boundsOf([p, q], pad);
    const [[x0, y0, z0], [x1, y1, z1]] = [box.low, box.high];
    let least = Infinity;
    for (const key of cellsOf(box, this.#cellSize)) {
      for (const triangle of this.#cells.get(key) ?? []) {
        const { low, high } = triangle;
        if (
          low[0] > x1 ||
          low[1] > y1 ||
          low[2] > z1 ||
          high[0] < x0 ||
          high[1] < y0 ||
          high[2] < z0
        )
          continue;
        least = min(least, measure(p, q, triangle));
      }
    }
    return least;
  }

  /** From the body's capsule to the nearest triangle: negative inside, Infinity past 5 cm. */
  gap({ feet, height, tuning: { radius } }) {
    const [p, q] = [radius, height - radius].map((up) => [feet.x, feet.y + up, feet.z]);
    return this.#least(p, q, radius + 0.05, segmentToTriangle) - radius;
  }

  /** How far from one point to another the first triangle is, 0 to 1, or Infinity. */
  firstCrossing(from, to) {
    return this.#least(toArray(from), toArray(to), 1e-9, piercing);
  }
}
