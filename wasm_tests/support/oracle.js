// An independent judge of where a capsule is: brute force in doubles, sharing nothing with the C.

// Looked up once: globals are slow inside Jest.
const { abs, floor, max, min, sqrt } = Math;

const sub = (a, b) => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });
const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;
const cross = (a, b) => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});
const along = (a, d, t) => ({ x: a.x + d.x * t, y: a.y + d.y * t, z: a.z + d.z * t });
const squared = (a) => dot(a, a);

function pointToSegmentSquared(p, a, b) {
  const d = sub(b, a);
  const t = min(max(dot(sub(p, a), d) / squared(d) || 0, 0), 1);
  return squared(sub(p, along(a, d, t)));
}

/** The nearest points are at an end of one segment, or inside both. */
function segmentToSegmentSquared(p, q, a, b) {
  const ends = min(
    pointToSegmentSquared(p, a, b),
    pointToSegmentSquared(q, a, b),
    pointToSegmentSquared(a, p, q),
  );
  const u = sub(q, p);
  const v = sub(b, a);
  const w = sub(a, p);
  const n = cross(u, v);
  const s = dot(cross(w, v), n) / squared(n);
  const t = dot(cross(w, u), n) / squared(n);
  const isInner = s > 0 && s < 1 && t > 0 && t < 1;
  return isInner ? min(ends, squared(sub(along(p, u, s), along(a, v, t)))) : ends;
}

const isLeftOf = (p, from, to, normal) => dot(cross(sub(to, from), sub(p, from)), normal) >= 0;
const isOver = (p, { a, b, c, normal }) =>
  normal !== null &&
  isLeftOf(p, a, b, normal) &&
  isLeftOf(p, b, c, normal) &&
  isLeftOf(p, c, a, normal);
const heightOver = (p, { a, normal }) => (normal === null ? 0 : dot(sub(p, a), normal));

/** How far from p to q the triangle is met, 0 to 1, or Infinity. */
function piercing(p, q, triangle) {
  const from = heightOver(p, triangle);
  const t = from / (from - heightOver(q, triangle));
  return t >= 0 && t <= 1 && isOver(along(p, sub(q, p), t), triangle) ? t : Infinity;
}

/** Anything from `limit` up may be given for a triangle that is at least that far. */
function segmentToTriangle(p, q, triangle, limit) {
  const from = heightOver(p, triangle);
  const to = heightOver(q, triangle);
  if (from * to > 0 && min(abs(from), abs(to)) >= limit) return limit;
  if (piercing(p, q, triangle) <= 1) return 0;

  // Each corner starts one edge, so the three calls between them try every corner.
  const { a, b, c } = triangle;
  const edges = min(
    segmentToSegmentSquared(p, q, a, b),
    segmentToSegmentSquared(p, q, b, c),
    segmentToSegmentSquared(p, q, c, a),
  );
  return min(
    sqrt(edges),
    isOver(p, triangle) ? abs(from) : Infinity,
    isOver(q, triangle) ? abs(to) : Infinity,
  );
}

function boundsOf(a, b, c = b) {
  return {
    x0: min(a.x, b.x, c.x),
    y0: min(a.y, b.y, c.y),
    z0: min(a.z, b.z, c.z),
    x1: max(a.x, b.x, c.x),
    y1: max(a.y, b.y, c.y),
    z1: max(a.z, b.z, c.z),
  };
}

function apartSquared(a, b) {
  const x = max(a.x0 - b.x1, b.x0 - a.x1, 0);
  const y = max(a.y0 - b.y1, b.y0 - a.y1, 0);
  const z = max(a.z0 - b.z1, b.z0 - a.z1, 0);
  return x * x + y * y + z * z;
}

/** Metres. The gap is looked for this far out. */
const GAP_RANGE = 0.05;

export class Oracle {
  /** Triangles by their place on a grid seen from above. */
  #cells = new Map();
  #cellSize;
  #visit = 0;

  constructor({ positions, indices }) {
    const vertex = (corner) => {
      const at = 3 * (indices?.[corner] ?? corner);
      return { x: positions[at], y: positions[at + 1], z: positions[at + 2] };
    };
    const triangles = Array.from(
      { length: (indices?.length ?? positions.length / 3) / 3 },
      (_, i) => {
        const [a, b, c] = [vertex(3 * i), vertex(3 * i + 1), vertex(3 * i + 2)];
        const n = cross(sub(b, a), sub(c, a));
        const area = sqrt(squared(n));
        const normal = area > 1e-12 ? { x: n.x / area, y: n.y / area, z: n.z / area } : null;
        return { a, b, c, normal, bounds: boundsOf(a, b, c), visit: 0 };
      },
    );

    // Cells of about a triangle's size, so that each lies in only a few.
    const spread = triangles.reduce(
      (sum, { bounds: b }) => sum + max(b.x1 - b.x0, b.z1 - b.z0) ** 2,
      0,
    );
    this.#cellSize = max(0.25, sqrt(spread / triangles.length) / 3);
    for (const triangle of triangles) {
      this.#forCells(triangle.bounds, 0, (key) => {
        if (!this.#cells.has(key)) this.#cells.set(key, []);
        this.#cells.get(key).push(triangle);
      });
    }
  }

  #forCells({ x0, z0, x1, z1 }, pad, use) {
    const size = this.#cellSize;
    for (let x = floor((x0 - pad) / size); x <= (x1 + pad) / size; x++) {
      // Cells that share a key only share a list.
      for (let z = floor((z0 - pad) / size); z <= (z1 + pad) / size; z++)
        use((x & 0x3fff) * 0x4000 + (z & 0x3fff));
    }
  }

  /** Calls `use` once with each triangle whose box may be within `pad` of the given one. */
  #forTriangles(box, pad, use) {
    const visit = ++this.#visit;
    this.#forCells(box, pad, (key) => {
      for (const triangle of this.#cells.get(key) ?? []) {
        if (triangle.visit === visit) continue;
        triangle.visit = visit;
        use(triangle);
      }
    });
  }

  /** From the body's capsule to the nearest triangle: negative inside, Infinity past 5 cm. */
  gap({ feet: { x, y, z }, height, tuning: { radius } }) {
    const p = { x, y: y + radius, z };
    const q = { x, y: y + height - radius, z };
    const box = boundsOf(p, q);
    const range = radius + GAP_RANGE;
    let least = range;
    this.#forTriangles(box, range, (triangle) => {
      if (apartSquared(box, triangle.bounds) < least * least)
        least = min(least, segmentToTriangle(p, q, triangle, least));
    });
    return least < range ? least - radius : Infinity;
  }

  /** How far from one point to another the first triangle is, 0 to 1, or Infinity. */
  firstCrossing(from, to) {
    const box = boundsOf(from, to);
    let first = Infinity;
    this.#forTriangles(box, 1e-9, (triangle) => {
      if (apartSquared(box, triangle.bounds) < 1e-18)
        first = min(first, piercing(from, to, triangle));
    });
    return first;
  }
}
