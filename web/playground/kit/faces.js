// The vertices of flat and round surfaces, with the grid laid on them in true metres.

import { Line3, ShapeUtils, Vector2, Vector3 } from 'three';

/** @import { Vertex } from './piece.js' */

const UP = new Vector3(0, 1, 0);

/** Splits four corners, taken in order, into two triangles. */
export const QUAD = [0, 1, 2, 0, 2, 3];

/**
 * A flat face. One of three or four corners gets a trim.
 * @param {Vector3[]} corners Anticlockwise from outside.
 * @returns {Vertex[]}
 */
export function polygon(corners) {
  const sides = corners.map((corner, i) => new Line3(corner, corners[(i + 1) % corners.length]));
  const normal = sides
    .reduce((sum, { start, end }) => sum.add(start.clone().cross(end)), new Vector3())
    .normalize();
  const level = UP.clone().cross(normal);
  if (level.lengthSq() < Number.EPSILON) level.set(1, 0, 0);
  const uphill = normal.clone().cross(level.normalize());

  const trimmed = sides.length <= 4 ? sides : [];
  const vertices = corners.map((position) => ({
    position,
    normal,
    metres: [position.dot(level), position.dot(uphill)],
    edges: trimmed.map((side) =>
      side.closestPointToPoint(position, false, new Vector3()).distanceTo(position),
    ),
  }));
  const outline = vertices.map(({ metres }) => new Vector2(...metres));
  return ShapeUtils.triangulateShape(outline, []).flatMap((face) => face.map((i) => vertices[i]));
}

/**
 * The solid that a flat outline sweeps.
 * @param {Vector3[]} outline Either way round.
 * @param {Vector3} sweep
 */
export function extrusion(outline, sweep) {
  const facesSweep = polygon(outline)[0].normal.dot(sweep) > 0;
  const near = facesSweep ? outline : [...outline].reverse();
  const far = near.map((corner) => corner.clone().add(sweep));
  const walls = near.map((corner, i) => {
    const next = (i + 1) % near.length;
    return [corner, near[next], far[next], far[i]];
  });
  return [[...near].reverse(), far, ...walls].flatMap(polygon);
}

/**
 * The solid that a profile sweeps about the y axis.
 * @param {number[][]} profile Radius and height, from the bottom's centre round to the top's.
 * @param {number} sides
 * @returns {Vertex[]}
 */
export function revolution(profile, sides) {
  const points = profile.map((point) => new Vector2(...point));
  return points.slice(1).flatMap((to, i) => band(points[i], to, sides));
}

/**
 * @param {Vector2} from
 * @param {Vector2} to
 * @param {number} sides
 */
function band(from, to, sides) {
  const width = from.distanceTo(to);
  // An even number of squares, or the pattern would not meet itself.
  const girth = 2 * Math.round((Math.PI * (from.x + to.x)) / 2);

  /** @type {(point: Vector2, side: number) => Vertex} */
  function vertex(point, side) {
    const angle = (2 * Math.PI * side) / sides;
    const position = new Vector3(point.x, point.y, 0).applyAxisAngle(UP, angle);
    const along = point.distanceTo(from);
    return {
      position,
      normal: new Vector3(to.y - from.y, from.x - to.x, 0).normalize().applyAxisAngle(UP, angle),
      metres: from.y === to.y ? [position.x, position.z] : [(girth * side) / sides, from.y + along],
      edges: [from.x > 0 ? along : width, to.x > 0 ? width - along : width],
    };
  }

  // At the axis, one of a quad's triangles has no area.
  const corners = QUAD.slice(from.x > 0 ? 0 : 3, to.x > 0 ? 6 : 3);
  return Array.from({ length: sides }, (_, i) => {
    const quad = [vertex(from, i), vertex(from, i + 1), vertex(to, i + 1), vertex(to, i)];
    return corners.map((corner) => quad[corner]);
  }).flat();
}
