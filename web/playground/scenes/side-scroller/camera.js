// A camera that follows from the side: ahead of the run, and unmoved by a plain jump.

import { MathUtils, PerspectiveCamera } from 'three';
import { trackFeet } from '../../kit/drawn-feet.js';

/** Metres from the plane of play, and above the middle of the view, so that floors show. */
const DISTANCE = 24;
const RISE = 3;

/** Metres of that plane. One or the other fills the screen. */
const MIN_WIDTH = 17;
const MIN_HEIGHT = 16;

/** Metres from the ground up to the middle of the view; while gliding, from the feet. */
const AIM = 2.8;
const GLIDING_AIM = -1.5;
/** Metres above the last ground that a body goes before the view follows. */
const HEADROOM = 3;

/** Of the view's width. */
const LEAD = 0.2;
/** Metres a second. A slower shuffle does not turn the view. */
const TURN_SPEED = 3;

/** Time constants, in seconds. */
const ACROSS_TIME = 0.1;
const UPWARD_TIME = 0.18;
const OFFSET_TIME = 0.5;

/** Trails a target exponentially. Exact, at any frame rate, for a target of steady speed. */
class Trail {
  value = 0;
  #target = 0;
  #time;

  /** @param {number} time */
  constructor(time) {
    this.#time = time;
  }

  /**
   * @param {number} target Where it is at the end of the frame.
   * @param {number} dt Infinity arrives at once.
   */
  follow(target, dt) {
    if (dt === 0) return this.value;
    const steadyLag = ((target - this.#target) / dt) * this.#time;
    const lag = MathUtils.damp(this.#target - this.value, steadyLag, 1 / this.#time, dt);
    this.#target = target;
    return (this.value = target - lag);
  }
}

export class SideCamera {
  camera = new PerspectiveCamera(undefined, undefined, 2, 600);
  #body;
  #feet;
  #x = new Trail(ACROSS_TIME);
  #y = new Trail(UPWARD_TIME);
  #floor = 0;
  #heading = 1;
  #lead = 0;
  #aim = 0;
  #mustCut = true;

  /**
   * @param {import('surefoot').World} world
   * @param {import('surefoot').Body} body
   */
  constructor(world, body) {
    this.#body = body;
    this.#feet = trackFeet(world, body);
  }

  /** The next update has the body in the middle, with no easing. */
  cut() {
    this.#mustCut = true;
    this.#heading = 1;
    this.#lead = 0;
  }

  /**
   * @param {number} frameTime
   * @param {number} aspect
   */
  update(frameTime, aspect) {
    const { isGrounded, state, velocity } = this.#body;
    const { x, y } = this.#feet.read();
    const dt = this.#mustCut ? Infinity : frameTime;
    const isGliding = state === 'glide';

    // Not in other flight: the view would swing with every wall jump.
    const setsHeading = (isGrounded || isGliding) && Math.abs(velocity.x) > TURN_SPEED;
    if (setsHeading) this.#heading = Math.sign(velocity.x);
    this.#floor = isGrounded || this.#mustCut ? y : MathUtils.clamp(this.#floor, y - HEADROOM, y);
    this.#lead = MathUtils.damp(this.#lead, LEAD * this.#heading, 1 / OFFSET_TIME, frameTime);
    this.#aim = MathUtils.damp(this.#aim, isGliding ? GLIDING_AIM : AIM, 1 / OFFSET_TIME, dt);
    this.#mustCut = false;

    const { camera } = this;
    const height = Math.max(MIN_HEIGHT, MIN_WIDTH / aspect);
    const width = height * aspect;
    camera.position.set(
      this.#x.follow(x, dt) + this.#lead * width,
      this.#y.follow(this.#floor, dt) + this.#aim + RISE,
      DISTANCE,
    );
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / DISTANCE));
    // Shifted rather than tilted, so that walls stay upright.
    camera.setViewOffset(width, height, 0, RISE, width, height);
  }
}
