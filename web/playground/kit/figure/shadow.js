// A soft spot straight below a body, on the ground where it would land. It stops at an edge.

import { BufferAttribute, Mesh, MeshBasicMaterial, PlaneGeometry, Vector3 } from 'three';
import { palette } from '../palette.js';
import { patchShader } from '../patch-shader.js';

/** Along each side. Each corner is a ray a frame. */
const CELLS = 8;

/** In the body's radii: the spot's own, and how far the ground under it may be from flat. */
const RADIUS = 1.6;
const MAX_BUMP = 0.5;
/** Of the body's radius. Less than all, so that a wall beside it is not taken for ground. */
const PROBE_WIDTH = 0.8;

/** Metres. */
const MAX_DROP = 60;
const LIFT = 0.015;
/** Metres up at which it has shrunk half as much as it ever does. */
const SHRINK_HEIGHT = 3;

/** The upward part of a normal. Less is the side of an edge, and no ground to lie on. */
const MIN_FLATNESS = 0.3;

const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);

/**
 * @param {import('surefoot').World} world
 * @param {import('surefoot').Body} body
 */
export function createShadow(world, body) {
  const geometry = new PlaneGeometry(2, 2, CELLS, CELLS).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  const grounded = new BufferAttribute(new Float32Array(position.count), 1);
  geometry.setAttribute('grounded', grounded);
  const mesh = new Mesh(geometry, createMaterial());
  mesh.frustumCulled = false;
  // Before water, which should tint it as it does the ground.
  mesh.renderOrder = -2;
  const [centre, origin, inward] = [new Vector3(), new Vector3(), new Vector3()];

  /** @param {Vector3} drawnFeet */
  function update(drawnFeet) {
    const { radius } = body.tuning;
    const filter = { ignore: body, mask: body.collidesWith };
    // Solids are where the last step left them, so a body that rides one looks from there too.
    const feet = body.isGrounded ? body.feet : drawnFeet;
    origin.copy(feet).y += radius;
    const probe = { origin, direction: DOWN, radius: PROBE_WIDTH * radius, maxDistance: MAX_DROP };
    // It starts inside a one-way platform that the body is passing through.
    const ground = world
      .castSphere({ ...probe, ...filter, all: true })
      .find((hit) => hit.distance > 0);
    mesh.visible = ground !== undefined;
    if (!ground) return;

    const { point, faceNormal } = ground;
    inward.copy(faceNormal.y < MIN_FLATNESS ? UP : faceNormal);
    mesh.quaternion.setFromUnitVectors(UP, inward);
    centre.copy(feet).y -= origin.copy(feet).sub(point).dot(inward) / inward.y;
    mesh.position.copy(centre).add(drawnFeet).sub(feet);
    inward.negate();

    const drop = Math.max(feet.y - centre.y, 0);
    const size = RADIUS * radius * (1 - (0.35 * drop) / (drop + SHRINK_HEIGHT));
    const bump = MAX_BUMP * radius;
    const ray = { origin, direction: inward, maxDistance: 2 * bump, ...filter };
    for (let i = 0; i < position.count; i++) {
      const x = size * ((2 * (i % (CELLS + 1))) / CELLS - 1);
      const z = size * ((2 * Math.floor(i / (CELLS + 1))) / CELLS - 1);
      origin.set(x, bump, z).applyQuaternion(mesh.quaternion).add(centre);
      const distance = world.castRay(ray)?.distance;
      position.setXYZ(i, x, LIFT + (distance ? bump - distance : 0), z);
      grounded.setX(i, distance ? 1 : 0);
    }
    position.needsUpdate = grounded.needsUpdate = true;
  }

  return { mesh, update };
}

function createMaterial() {
  const material = new MeshBasicMaterial({
    color: palette.ink,
    opacity: 0.55,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -2,
  });
  return patchShader(material, {
    name: 'drop shadow',
    shared: 'varying vec3 spot;\n',
    attributes: 'attribute float grounded;\n',
    vertex: /* glsl */ `
      spot = vec3(2.0 * uv - 1.0, grounded);
    `,
    fragment: /* glsl */ `
      diffuseColor.a *= (1.0 - smoothstep(0.45, 1.0, length(spot.xy))) * smoothstep(0.4, 1.0, spot.z);
    `,
  });
}
