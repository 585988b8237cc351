import { Vector3 } from 'three';
import { Capsule } from 'three/addons/math/Capsule.js';
import * as spec from '../body.js';

const MIN_GROUND_NORMAL_Y = Math.cos(spec.MAX_SLOPE_ANGLE);

const move = new Vector3();

/**
 * The controller of three.js's and three-mesh-bvh's examples, with one pass a step where they make
 * five. `findPush(capsule)` gives the vector that takes it out of the level, if it is in it.
 */
export class PushedBody {
  capsule = new Capsule(new Vector3(), new Vector3(), spec.RADIUS);
  riseSpeed = 0;
  isGrounded = false;

  constructor(findPush, feet) {
    this.findPush = findPush;
    this.teleport(feet);
  }

  drive(wish) {
    this.riseSpeed = spec.nextRiseSpeed(this.riseSpeed, this.isGrounded, wish.jump);
    const rise = this.isGrounded && !wish.jump ? -spec.GROUND_PRESS : this.riseSpeed * spec.DT;
    this.capsule.translate(move.set(wish.velocityX * spec.DT, rise, wish.velocityZ * spec.DT));

    const push = this.findPush(this.capsule);
    if (push) this.capsule.translate(push);
    this.isGrounded = !!push && this.riseSpeed <= 0 && push.y > MIN_GROUND_NORMAL_Y * push.length();
  }

  report(trace, at) {
    const { x, y, z } = this.capsule.start;
    trace.record(at, x, y - spec.RADIUS, z, this.isGrounded);
  }

  teleport({ x, y, z }) {
    this.capsule.start.set(x, y + spec.RADIUS, z);
    this.capsule.end.set(x, y + spec.HEIGHT - spec.RADIUS, z);
    this.riseSpeed = 0;
    this.isGrounded = false;
  }

  remove() {}
}
