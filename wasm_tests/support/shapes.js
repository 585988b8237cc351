// Test geometry as flat lists of triangle corners. Scenes run toward -Z, the way that yaw 0 faces.

export const degrees = (angle) => (angle * Math.PI) / 180;

export const quad = (a, b, c, d) => [a, b, c, a, c, d].flat();

/** A closed prism from x0 to x1 whose section is the convex polygon of [distance ahead, height]. */
export function prism(section, x0 = -30, x1 = 30) {
  const at = (x, [ahead, y]) => [x, y, -ahead];
  return section.flatMap((p, i) => {
    const q = section[(i + 1) % section.length];
    const caps = i > 0 && i < section.length - 1 ? [x0, x1] : [];
    return [
      ...quad(at(x0, p), at(x1, p), at(x1, q), at(x0, q)),
      ...caps.flatMap((x) => [at(x, section[0]), at(x, p), at(x, q)].flat()),
    ];
  });
}

/** A closed box from `near` to `far` ahead and from `bottom` to `top`. */
export function block(near, far, bottom, top, x0, x1) {
  return prism(
    [
      [near, bottom],
      [far, bottom],
      [far, top],
      [near, top],
    ],
    x0,
    x1,
  );
}

/** An open sheet through the points [distance ahead, height]. */
export function sheet(profile, x0 = -30, x1 = 30) {
  return profile.slice(1).flatMap(([ahead, y], i) => {
    const [before, yBefore] = profile[i];
    return quad([x0, yBefore, -before], [x1, yBefore, -before], [x1, y, -ahead], [x0, y, -ahead]);
  });
}

export const floor = (y = 0) =>
  sheet(
    [
      [-100, y],
      [100, y],
    ],
    -100,
    100,
  );

/** The profile of a flight that starts at [ahead, y]. A negative rise goes down. */
export function flight(ahead, y, rise, run, count) {
  return Array.from({ length: count }, (_, i) => [
    [ahead + i * run, y + i * rise],
    [ahead + i * run, y + (i + 1) * rise],
  ]).flat();
}

/** An upright sheet between two points [x, z]. */
export const wall = ([x0, z0], [x1, z1], height = 4) =>
  quad([x0, 0, z0], [x1, 0, z1], [x1, height, z1], [x0, height, z0]);
