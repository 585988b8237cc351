// Collisions that are settled before they happen. Once they have, a body has already stepped onto
// a light prop, or been shoved by a flying one as if it had no end of mass.
import { inverseMassAt } from './dynamics.js';
import { add, dot, flatten, length, normalize, scale, subtract } from './vectors.js';

/** @import { Hit, Vec3 } from '../core/index.js' */
/** @import { Character, Surroundings } from './character.js' */
/** @import { RigidBody } from './rapier-types.js' */

/** @typedef {{point: Vec3, direction: Vec3, gap: number}} Touch `direction` is toward the prop. */

/** Metres. Covers a prop that was thrown since the last step, or that is turning. */
const LOOKOUT = 0.5;

/** Metres that a kick reaches ahead: more than a body gains on a prop by speeding up in a step. */
const KICK_REACH = 0.05;

/** Metres per second. Anything slower is leaning, and no kick. */
const MIN_KICK_SPEED = 0.01;

/** The restitution of a kick, which sends a prop ahead of the feet. */
const KICK_BOUNCE = 0.5;

/** The rise of a kick for each metre forward, which lifts a prop over the cracks of a floor. */
const KICK_LOFT = 0.3;

/** Metres short of a character that a prop is stopped, since turning takes it off a straight line. */
const CLEARANCE = 0.01;

/** Metres per second at which a prop that has got into a character leaves it. */
const EXIT_SPEED = 1;

/** The least slope of a head, so that nothing stays balanced on one. */
const HEAD_SLOPE = 0.25;

/**
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {RigidBody | null} support The prop that it stands on.
 */
export function meetProps(character, surroundings, support) {
  const { world, looseBodyOf, topSpeed, dt } = surroundings;
  const { body } = character;
  const reach = LOOKOUT + (length(body.velocity) + topSpeed) * dt;
  const { centre, radius, height, ...filter } = capsuleOf(character);
  const near = world.overlapCapsule({
    position: centre,
    radius: radius + reach,
    height: height + 2 * reach,
    ...filter,
  });

  for (const hit of near) {
    const rigidBody = looseBodyOf(hit.solid);
    if (!rigidBody || rigidBody === support) continue;
    const nearest = { point: hit.point, direction: scale(hit.normal, -1), gap: reach - hit.depth };
    /** @type {(velocity: Vec3, lead: number) => Touch | null} */
    const foresee = (velocity, lead) =>
      foreseeTouch(character, surroundings, hit.solid, nearest, velocity, lead);

    if (character.canKick(rigidBody)) {
      const closing = subtract(body.velocity, rigidBody.velocityAtPoint(hit.point));
      const touch = foresee(closing, KICK_REACH);
      if (touch) kick(character, rigidBody, touch);
    }
    if (!rigidBody.isSleeping()) {
      const fall = scale(surroundings.gravity, rigidBody.gravityScale() * dt);
      const coming = add(rigidBody.velocityAtPoint(hit.point), fall);
      const touch = foresee(subtract(body.velocity, coming), CLEARANCE);
      if (touch) fendOff(character, rigidBody, touch, fall, dt);
    }
  }
}

/** @param {Character} character */
function capsuleOf({ body }) {
  const { feet, height } = body;
  const centre = { x: feet.x, y: feet.y + height / 2, z: feet.z };
  return { centre, radius: body.tuning.radius, height, mask: body.collidesWith, ignore: body };
}

/**
 * Where the character will touch a solid in this step, or within `lead` metres after it.
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {Hit['solid']} solid
 * @param {Touch} nearest
 * @param {Vec3} velocity The character's, as seen from the solid.
 * @param {number} lead
 * @returns {Touch | null}
 */
function foreseeTouch(character, { world, dt }, solid, nearest, velocity, lead) {
  if (nearest.gap <= CLEARANCE) return nearest;
  const closing = dot(velocity, nearest.direction);
  if (closing <= 0 || closing * dt + lead < nearest.gap) return null;

  // Closing on the nearest point is also what a near miss does.
  const { centre, ...capsule } = capsuleOf(character);
  const maxDistance = length(velocity) * dt + lead;
  const hit = world
    .castCapsule({ origin: centre, direction: velocity, maxDistance, all: true, ...capsule })
    .find((other) => other.solid === solid);
  if (!hit) return null;
  const direction = scale(hit.normal, -1);
  return { point: hit.point, direction, gap: hit.distance * dot(normalize(velocity), direction) };
}

/**
 * @param {Character} character
 * @param {RigidBody} rigidBody
 * @param {Touch} touch
 */
function kick(character, rigidBody, touch) {
  const { body, mass } = character;
  const centre = rigidBody.worldCom();
  if (centre.y < body.feet.y) return; // It is landing on the prop.

  // The round foot of a capsule would tread a low prop into the floor.
  const isLow = touch.direction.y < 0 && centre.y < body.feet.y + body.tuning.radius;
  const direction = isLow ? normalize(flatten(touch.direction)) : touch.direction;
  const point =
    touch.direction.y > HEAD_SLOPE ? touch.point : character.gripOn(rigidBody, touch.point);
  const speed = dot(body.velocity, direction);
  const closing = speed - dot(rigidBody.velocityAtPoint(point), direction);
  if (Math.min(speed, closing) < MIN_KICK_SPEED) return;

  const impulse =
    ((1 + KICK_BOUNCE) * closing) / (1 / mass + inverseMassAt(rigidBody, point, direction));
  rigidBody.applyImpulseAtPoint(scale(direction, impulse), point, true);
  if (isLow && body.isGrounded) {
    rigidBody.applyImpulseAtPoint({ x: 0, y: KICK_LOFT * impulse, z: 0 }, centre, true);
  }
  recoil(character, direction, impulse);
}

/**
 * Stops a prop at the character, who is knocked back by as much.
 * @param {Character} character
 * @param {RigidBody} rigidBody
 * @param {Touch} touch
 * @param {Vec3} fall The velocity that the prop will gain in this step.
 * @param {number} dt
 */
function fendOff(character, rigidBody, { point, direction: facing, gap }, fall, dt) {
  const { body, mass } = character;
  const direction = offTheHead(facing, body.facing);
  const allowed = gap < 0 ? Math.max(gap / dt, -EXIT_SPEED) : Math.max(gap - CLEARANCE, 0) / dt;
  // The character's own approach is left to its kicks, pushes and weight.
  const retreat = Math.min(dot(body.velocity, direction), 0);
  const velocity = rigidBody.velocityAtPoint(point);
  const coming = -dot(direction.y > 0 ? add(velocity, fall) : velocity, direction);
  const excess = coming + retreat - allowed;
  if (excess <= 0) return;

  const yielding = body.pinnedBy ? 0 : length(freePart(character, direction)) ** 2 / mass;
  const inverseMass = yielding + inverseMassAt(rigidBody, point, direction);
  if (inverseMass === 0) return;
  rigidBody.applyImpulseAtPoint(scale(direction, excess / inverseMass), point, false);
  if (yielding > 0) recoil(character, direction, excess / inverseMass);
}

/**
 * @param {Vec3} direction
 * @param {number} yaw What lands dead centre slides down the back.
 */
function offTheHead(direction, yaw) {
  const aside = flatten(direction);
  if (direction.y <= 0 || length(aside) >= HEAD_SLOPE) return direction;
  const way = length(aside) > 0 ? normalize(aside) : { x: Math.sin(yaw), y: 0, z: Math.cos(yaw) };
  return normalize(add({ x: 0, y: direction.y, z: 0 }, way, HEAD_SLOPE));
}

/**
 * The part of a direction that the character can be moved along: the ground takes the rest.
 * @param {Character} character
 * @param {Vec3} direction
 */
const freePart = ({ body }, direction) => (body.isGrounded ? flatten(direction) : direction);

/**
 * @param {Character} character
 * @param {Vec3} direction
 * @param {number} impulse That the prop was given.
 */
function recoil(character, direction, impulse) {
  character.body.addVelocity(scale(freePart(character, direction), -impulse / character.mass));
}
