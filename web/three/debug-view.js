// Draws what the simulation knows of one body.

import { Group, InstancedMesh } from 'three';
import { requireBoolean, requireOptions } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { listenToBody } from './body-steps.js';
import { requireBody } from './checks.js';
import { DebugArrows } from './debug-arrows.js';
import { DebugCapsule } from './debug-capsule.js';
import { DebugTrail } from './debug-trail.js';
import { DebugTriangles } from './debug-triangles.js';
import { LastStep } from './last-step.js';

/** @import { Vector3 } from 'three' */
/** @import { Body, World } from '../core/index.js' */

/**
 * Whether each part is drawn.
 * @typedef {Record<'capsule' | 'contacts' | 'groundNormal' | 'triangles' | 'trail', boolean>} DebugParts
 */

/**
 * @typedef {object} DebugOptions
 * @property {Body} body
 * @property {Partial<DebugParts>} [parts] All are on by default.
 */

/**
 * The body as this frame shows it, `alpha` of the way through its last step.
 * @typedef {{body: Body, feet: Vector3, height: number, alpha: number}} Shown
 */

/** @type {Readonly<DebugParts>} */
const ALL_PARTS = {
  capsule: true,
  contacts: true,
  groundNormal: true,
  triangles: true,
  trail: true,
};
const PART_NAMES = /** @type {(keyof DebugParts)[]} */ (Object.keys(ALL_PARTS));

const CONTACT_STYLE = { color: 0xff3040, length: 0.25, ringRadius: 0.06, order: 5 };
const GROUND_STYLE = { color: 0x22e065, length: 0.8, ringRadius: 0.55, order: 4 };

export class DebugView {
  /**
   * Add it to the scene. It draws in world space, so its parents must not be transformed.
   * @readonly
   */
  object = new Group();

  #body;
  #parts;
  #drawers = {
    capsule: new DebugCapsule(),
    contacts: new DebugArrows(CONTACT_STYLE, (body) => body.contacts),
    groundNormal: new DebugArrows(GROUND_STYLE, (body) =>
      body.isGrounded ? [{ point: body.feet, normal: body.groundNormal }] : [],
    ),
    triangles: new DebugTriangles(),
    trail: new DebugTrail(),
  };
  #lastStep;
  #alpha = 1;
  /** @type {(() => void) | null} */
  #stopListening;

  /**
   * @param {World} world
   * @param {DebugOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requireOptions('createDebugView', options, ['body', 'parts']);
    const { body, parts = {} } = options;
    requireBody(world, body);
    this.#parts = changeParts(ALL_PARTS, parts);
    this.#body = body;
    const lastStep = (this.#lastStep = new LastStep(body));

    this.object.name = 'surefoot debug view';
    // So that `addObject(world, scene)` does not make the arrows solid.
    this.object.userData.surefoot = 'ignore';
    for (const name of PART_NAMES) {
      this.object.add(Object.assign(this.#drawers[name].object, { name }));
    }

    this.#stopListening = listenToBody(world, body, {
      begin: () => lastStep.begin(),
      skip: () => lastStep.skip(),
      finish: (dt) => {
        lastStep.finish(dt);
        if (this.#parts.trail) this.#drawers.trail.addStep(lastStep.startFeet, body, dt);
      },
      draw: (alpha) => {
        this.#alpha = alpha;
        this.redraw();
      },
    });
    this.redraw();
  }

  /** Frozen. */
  get parts() {
    return this.#parts;
  }

  /**
   * Switches the given parts and keeps the rest. Switching the trail off clears it.
   * @param {Partial<DebugParts>} changes
   */
  setParts(changes) {
    this.#parts = changeParts(this.#parts, changes);
    if (!this.#parts.trail) this.#drawers.trail.clear();
    this.redraw();
  }

  /** Every step does this too; it is for a change made after the step. */
  redraw() {
    if (!this.#stopListening) throw new TypeError('this view has been disposed');
    const body = this.#body;
    for (const name of PART_NAMES) {
      this.#drawers[name].object.visible = this.#parts[name] && !body.isRemoved;
    }
    if (body.isRemoved) return;

    const { feet, height } = this.#lastStep.at(this.#alpha);
    const shown = { body, feet, height, alpha: this.#alpha };
    for (const name of PART_NAMES) if (this.#parts[name]) this.#drawers[name].draw(shown);
  }

  /** Takes `object` out of the scene, and frees its geometries and materials. */
  dispose() {
    this.#stopListening?.();
    this.#stopListening = null;
    this.object.removeFromParent().traverse((/** @type {any} */ drawn) => {
      drawn.geometry?.dispose();
      drawn.material?.dispose();
      if (drawn instanceof InstancedMesh) drawn.dispose();
    });
  }
}

/**
 * @param {DebugParts} base
 * @param {Partial<DebugParts>} changes
 * @returns {Readonly<DebugParts>}
 */
function changeParts(base, changes) {
  requireOptions('parts', changes, PART_NAMES);
  const parts = { ...base, ...changes };
  for (const name of PART_NAMES) requireBoolean(`parts.${name}`, parts[name]);
  return Object.freeze(parts);
}

/**
 * Draws a body's capsule, contacts, ground normal, nearby triangles and trail whenever the world
 * steps or draws.
 * @param {World} world
 * @param {DebugOptions} options
 */
export function createDebugView(world, options) {
  return new DebugView(world, options);
}
