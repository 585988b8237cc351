import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { createBodyInput } from './body-input.js';
import { requireBoolean, requireOptions } from './checks.js';
import { Claim } from './registry.js';
import { readContacts, readEvents } from './reports.js';
import { restoreSnapshot, takeSnapshot } from './snapshots.js';
import { checkTuning, presets, readTuning, writeTuning } from './tuning.js';
import { ORIGIN, readVec3, requireBits, writeVec3 } from './values.js';

/** @import { Tuning } from '../generated/abi.js' */
/** @import { Registry } from './registry.js' */
/** @import { Bytes, Vec3 } from './values.js' */

/**
 * @typedef {object} BodyOptions
 * @property {Vec3} [feet] The origin by default.
 * @property {Partial<Tuning>} [tuning] Missing names come from `presets.firstPerson`.
 * @property {number} [layer] Bits; 2 by default.
 * @property {number} [collidesWith] Bits; all by default.
 * @property {any} [userData]
 */

/** A character: an upright capsule that its input moves. Every getter returns a copy. */
export class Body {
  #claim;
  #output;
  #input;
  /** @type {Readonly<Tuning> | undefined} Read when it is asked for: a crowd has no use for it. */
  #tuning;
  /** How many times its world had been restored when `#tuning` was last right. */
  #restores = -1;

  /**
   * @param {Registry} registry
   * @param {BodyOptions} options
   */
  constructor(registry, options) {
    requireOptions('addBody', options, ['feet', 'tuning', 'layer', 'collidesWith', 'userData']);
    const { feet = ORIGIN, tuning = {} } = options;
    const { layer = abi.DEFAULT_BODY_LAYER, collidesWith = abi.ALL_LAYERS } = options;
    const { engine, world } = registry;
    const { view, argument: def } = engine;

    writeTuning(view, def + abi.BODY_DEF_AT_TUNING, checkTuning(presets.firstPerson, tuning));
    writeVec3(view, def + abi.BODY_DEF_AT_FEET, 'feet', feet);
    view.setUint32(def + abi.BODY_DEF_AT_LAYER, requireBits('layer', layer), true);
    view.setUint32(
      def + abi.BODY_DEF_AT_COLLIDES_WITH,
      requireBits('collidesWith', collidesWith),
      true,
    );
    engine.check('addBody', engine.c[fn.sf_body_create](world, def, engine.result));

    const id = engine.view.getUint32(engine.result, true);
    this.#claim = new Claim(registry, 'body', id);
    this.#output = this.#claim.outputAt = engine.c[fn.sf_body_get_output](world, id);
    this.#claim.inputAt = engine.c[fn.sf_wasm_body_input](world, id);
    this.#claim.handle = this;
    this.#input = createBodyInput(this.#claim);
    /** The game's own. */
    this.userData = options.userData;
    registry.bodies.set(id, this);
    registry.claims.set(this, this.#claim);
  }

  /** Set its members; they are held until changed. */
  get input() {
    return this.#input;
  }

  /** Frozen, with the values exactly as given. */
  get tuning() {
    const { registry, view, inputAt } = this.#claim;
    if (this.#restores !== registry.restores) {
      this.#restores = registry.restores;
      this.#tuning = readTuning(view, inputAt + abi.BODY_AT_TUNING);
    }
    return /** @type {Readonly<Tuning>} */ (this.#tuning);
  }

  /**
   * Changes the given names and keeps the rest.
   * @param {Partial<Tuning>} changes
   */
  tune(changes) {
    const { engine, world, id } = this.#claim;
    const tuning = checkTuning(this.tuning, changes);
    writeTuning(engine.view, engine.argument, tuning);
    engine.check('tune', engine.c[fn.sf_body_set_tuning](world, id, engine.argument));
    this.#tuning = tuning;
  }

  /** Bits, matched against another body's `collidesWith` and a query's `mask`. */
  get layer() {
    return this.#claim.view.getUint32(this.#readBits(abi.BODY_AT_PROXY) + abi.SOLID_AT_LAYER, true);
  }

  set layer(value) {
    this.#setLayers(requireBits('layer', value), this.collidesWith);
  }

  /** Bits. A solid, body or volume counts for this body if its `layer` shares one. */
  get collidesWith() {
    return this.#readBits(abi.BODY_AT_CONFIG + abi.MOVER_CONFIG_AT_VOLUME_MASK);
  }

  set collidesWith(value) {
    this.#setLayers(this.layer, requireBits('collidesWith', value));
  }

  /**
   * Makes it a fresh body there. Tuning and held input are kept.
   * @param {Vec3} feet
   */
  teleport(feet) {
    this.#callWithVector(fn.sf_body_teleport, 'feet', feet, abi.MAX_COORDINATE);
  }

  /**
   * A velocity that points up and away from the ground leaves it.
   * @param {Vec3} velocity
   */
  setVelocity(velocity) {
    this.#callWithVector(fn.sf_body_set_velocity, 'velocity', velocity, abi.MAX_SPEED);
  }

  /**
   * A change that points up leaves the ground.
   * @param {Vec3} velocity
   */
  addVelocity(velocity) {
    this.#callWithVector(fn.sf_body_add_velocity, 'velocity', velocity, abi.MAX_SPEED);
  }

  /**
   * For the next step, moves it at this velocity in place of its input and of gravity. It still
   * collides, takes steps and rides, and keeps the velocity afterwards.
   * @param {Vec3} velocity
   * @param {{gravity?: boolean}} [options] With `gravity`, only the horizontal part is used.
   */
  drive(velocity, options = {}) {
    requireOptions('drive', options, ['gravity']);
    const gravity = requireBoolean('gravity', options.gravity ?? false);
    this.#callWithVector(fn.sf_body_drive, 'velocity', velocity, abi.MAX_SPEED, gravity);
  }

  /**
   * Its state and input, in at most 512 bytes, without its tuning, layers, camera or volumes.
   * @param {Uint8Array} [into] Written from its start, in place of a new array.
   * @returns {Uint8Array<ArrayBuffer>} Just the snapshot's bytes.
   */
  snapshot(into) {
    const { engine, world, id } = this.#claim;
    return takeSnapshot(engine, into, (at, size) =>
      engine.c[fn.sf_body_snapshot](world, id, at, size),
    );
  }

  /**
   * Takes the state of a body, from any world that was given the same solids and volumes.
   * @param {Bytes} bytes
   */
  restore(bytes) {
    const { engine, world, id } = this.#claim;
    restoreSnapshot(engine, bytes, (at, size) => engine.c[fn.sf_body_restore](world, id, at, size));
  }

  /** True once it is removed or its world is disposed. */
  get isRemoved() {
    return !this.#claim.isLive;
  }

  remove() {
    const { engine, world, id, registry } = this.#claim;
    engine.c[fn.sf_body_destroy](world, id);
    registry.bodies.delete(id);
    this.#claim.release();
  }

  /** The lowest point of the capsule. */
  get feet() {
    return readVec3(this.#claim.view, this.#output + abi.BODY_OUTPUT_AT_FEET);
  }

  /** Where the camera goes: eased on stairs and in a crouch, without the bob and the dips. */
  get eye() {
    return readVec3(this.#claim.view, this.#output + abi.BODY_OUTPUT_AT_EYE);
  }

  /** In the world: with what it is carried or pushed at, and along any ramp. */
  get velocity() {
    return readVec3(this.#claim.view, this.#output + abi.BODY_OUTPUT_AT_VELOCITY);
  }

  /** Of the solid under it; zero in the air. */
  get groundVelocity() {
    return readVec3(this.#claim.view, this.#output + abi.BODY_OUTPUT_AT_GROUND_VELOCITY);
  }

  /** What it keeps, in the air, of the speed it was carried or pushed at. */
  get airVelocity() {
    return readVec3(this.#claim.view, this.#output + abi.BODY_OUTPUT_AT_AIR_VELOCITY);
  }

  /** The yaw that it faces. */
  get facing() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_FACING);
  }

  /** Radians to tilt its figure by, toward its front and its right. Nothing else depends on it. */
  get lean() {
    return {
      forward: this.#readNumber(abi.BODY_OUTPUT_AT_LEAN_FORWARD),
      right: this.#readNumber(abi.BODY_OUTPUT_AT_LEAN_RIGHT),
    };
  }

  /** Radians that the solid under it turned it in the last step: add this to the yaw. */
  get turned() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_TURNED);
  }

  /** The moving solid that it cannot get out of the way of, or null. */
  get pinnedBy() {
    return this.#readSolid(abi.BODY_OUTPUT_AT_PINNED_BY);
  }

  /** The capsule's present height, tip to tip. */
  get height() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_HEIGHT);
  }

  get state() {
    return abi.STATES[this.#claim.view.getUint32(this.#output + abi.BODY_OUTPUT_AT_STATE, true)];
  }

  /** What happened in the last step, in order. */
  get events() {
    return readEvents(this.#claim);
  }

  /** The surfaces that it stood on or pushed against in the last step. */
  get contacts() {
    return readContacts(this.#claim);
  }

  /**
   * For drawing: the triangles that it collides with, within about a metre of it.
   * @returns {Float64Array} x, y and z of each corner, in the world.
   */
  nearbyTriangles() {
    const { engine, world, id } = this.#claim;
    engine.check('nearbyTriangles', engine.c[fn.sf_body_list_triangles](world, id, engine.result));
    const { view, result } = engine;
    const first = view.getUint32(result + abi.CORNERS_AT_ITEMS, true);
    const count = view.getUint32(result + abi.CORNERS_AT_COUNT, true);
    return new Float64Array(view.buffer, first, 3 * count).slice();
  }

  get isGrounded() {
    return this.#claim.view.getUint8(this.#output + abi.BODY_OUTPUT_AT_IS_GROUNDED) !== 0;
  }

  /** Of the surface walked on: on a stair's edge, the tread's. Straight up in the air. */
  get groundNormal() {
    return readVec3(this.#claim.view, this.#output + abi.BODY_OUTPUT_AT_GROUND_NORMAL);
  }

  /** Null in the air, or on another body. */
  get groundSolid() {
    return this.#readSolid(abi.BODY_OUTPUT_AT_GROUND_SOLID);
  }

  /** True while it stays down only because there is no room to stand. */
  get isCrouchForced() {
    return this.#claim.view.getUint8(this.#output + abi.BODY_OUTPUT_AT_IS_CROUCH_FORCED) !== 0;
  }

  /** Metres to add to the eye's height. Lowest at each footstep. */
  get headBob() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_HEAD_BOB);
  }

  /** Metres to take from the eye's height. */
  get landingCameraDip() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_LANDING_CAMERA_DIP);
  }

  /** Metres to take from the eye's height. */
  get slideCameraDip() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_SLIDE_CAMERA_DIP);
  }

  /** Radians to add to the field of view. */
  get fovKick() {
    return this.#readNumber(abi.BODY_OUTPUT_AT_FOV_KICK);
  }

  /** @param {number} offset In the C body, which starts with its input. */
  #readBits(offset) {
    return this.#claim.view.getUint32(this.#claim.inputAt + offset, true);
  }

  /** @param {number} offset */
  #readSolid(offset) {
    void this.#claim.world;
    return this.#claim.registry.solidAt(this.#output + offset);
  }

  /** @param {number} offset */
  #readNumber(offset) {
    return this.#claim.view.getFloat64(this.#output + offset, true);
  }

  /**
   * @param {number} layer
   * @param {number} collidesWith
   */
  #setLayers(layer, collidesWith) {
    const { engine, world, id } = this.#claim;
    engine.c[fn.sf_body_set_layers](world, id, layer, collidesWith);
  }

  /**
   * @param {number} cFunction
   * @param {string} name
   * @param {Vec3} vector
   * @param {number} limit
   * @param {boolean} [flag]
   */
  #callWithVector(cFunction, name, vector, limit, flag = false) {
    const { engine, world, id } = this.#claim;
    writeVec3(engine.view, engine.argument, name, vector, limit);
    engine.check(name, engine.c[cFunction](world, id, engine.argument, Number(flag)));
  }
}
