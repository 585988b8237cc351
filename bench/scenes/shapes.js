// three.js meshes to build scenes from. Each stands on y = 0, around the origin.

import { BoxGeometry, CylinderGeometry, Group, Mesh, PlaneGeometry } from 'three';

export function box(width, height, depth) {
  return new Mesh(new BoxGeometry(width, height, depth).translate(0, height / 2, 0));
}

export function post(radius, height, sides) {
  return new Mesh(new CylinderGeometry(radius, radius, height, sides).translate(0, height / 2, 0));
}

/** A slab that rises toward -Z. */
export function ramp(width, length, degrees) {
  const slab = new BoxGeometry(width, 0.2, length).translate(0, -0.1, -length / 2);
  return new Mesh(slab.rotateX((degrees * Math.PI) / 180));
}

/** A flight that rises toward -Z. */
export function stairs(width, count, rise, run) {
  const steps = Array.from({ length: count }, (_, i) =>
    place(box(width, (i + 1) * rise, run), 0, -(i + 0.5) * run),
  );
  return new Group().add(...steps);
}

/** A square of `cells` by `cells` quads. */
export function ground(size, cells, heightAt) {
  const geometry = new PlaneGeometry(size, size, cells, cells).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    position.setY(i, heightAt(position.getX(i), position.getZ(i)));
  }
  return new Mesh(geometry);
}

/** Four walls around a square. */
export function fence(size, height) {
  const wall = (side) =>
    box(size, height, 1)
      .rotateY((side * Math.PI) / 2)
      .translateZ(size / 2);
  return new Group().add(...[0, 1, 2, 3].map(wall));
}

export function place(object, x, z, yaw = 0) {
  object.position.set(x, 0, z);
  return object.rotateY(yaw);
}
