// Collisions that are settled before they happen. Once they have, a body has already stepped onto
// a light prop, or been shoved by a flying one as if it had no end of mass.
import { inverseMassAt } from './dynamics.js';
import { add, cross, dot, flatten, length, normalize, scale, subtract } from './vectors.js';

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

/** Seconds in which a prop that has come too near a character is eased away. */
const EASE_DURATION = 0.1;

/** The cosine of the angle within which a surface is squarely behind a character, or over it. */
const SQUARELY = 0.5;

/** Metres per second at which a prop is shrugged off a head, so that none stays balanced there. */
const SHRUG_SPEED = 1;

/**
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {RigidBody | null} support The prop that it stands on.
 */
export function meetProps(character, surroundings, support) {
  const { world, looseBodyOf, travelNear, dt } = surroundings;
  const { body } = character;
  const reach = LOOKOUT + length(body.velocity) * dt + travelNear(body.feet, dt);
  const { origin, radius, height, ...filter } = castFrom(character);
  const near = world.overlapCapsule({
    position: origin,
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
      // As if it were still, since Rapier stops a prop that lands for the rest of that step.
      const touch = foresee(body.velocity, KICK_REACH);
      if (touch) kick(character, surroundings, rigidBody, touch);
    }
    if (!rigidBody.isSleeping()) {
      const fall = scale(surroundings.gravity, rigidBody.gravityScale() * dt);
      const coming = add(rigidBody.velocityAtPoint(hit.point), fall);
      const touch = foresee(subtract(body.velocity, coming), CLEARANCE);
      if (touch) fendOff(character, surroundings, rigidBody, touch, fall);
    }
  }
}

/** @param {Character} character */
function castFrom({ body }) {
  const { feet, height } = body;
  const origin = { x: feet.x, y: feet.y + height / 2, z: feet.z };
  return { origin, radius: body.tuning.radius, height, mask: body.collidesWith, ignore: body };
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
  const maxDistance = length(velocity) * dt + lead;
  const hit = world
    .castCapsule({ ...castFrom(character), direction: velocity, maxDistance, all: true })
    .find((other) => other.solid === solid);
  if (!hit) return null;
  const direction = scale(hit.normal, -1);
  return { point: hit.point, direction, gap: hit.distance * dot(normalize(velocity), direction) };
}

/**
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {RigidBody} rigidBody
 * @param {Touch} touch
 */
function kick(character, { looseBodyOf }, rigidBody, touch) {
  const { body, mass } = character;
  const centre = rigidBody.worldCom();
  if (centre.y < body.feet.y) return; // It is landing on the prop.

  // The round foot of a capsule would tread a low prop into the floor.
  const isLow = touch.direction.y < 0 && centre.y < body.feet.y + body.tuning.radius;
  const direction = isLow ? normalize(flatten(touch.direction)) : touch.direction;
  const [point] = pointsToStrike(character, rigidBody, { ...touch, direction });
  // What it is carried at by the prop itself is no speed to kick that prop with.
  const isOnIt = looseBodyOf(body.groundSolid) === rigidBody;
  const speed = dot(add(body.velocity, body.groundVelocity, isOnIt ? -1 : 0), direction);
  const closing = speed - dot(rigidBody.velocityAtPoint(point), direction);
  // One that is already moving is sent as fast as a still one, or it would be dribbled underfoot.
  const gain = closing + KICK_BOUNCE * Math.max(closing, speed);
  if (Math.min(speed, gain) < MIN_KICK_SPEED) return;

  const impulse = gain / (1 / mass + inverseMassAt(rigidBody, point, direction));
  rigidBody.applyImpulseAtPoint(scale(direction, impulse), point, true);
  if (isLow && body.isGrounded) {
    rigidBody.applyImpulseAtPoint({ x: 0, y: KICK_LOFT * impulse, z: 0 }, centre, true);
  }
  recoil(character, direction, impulse);
}

/**
 * Stops a prop at the character, who is knocked back by as much.
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {RigidBody} rigidBody
 * @param {Touch} touch
 * @param {Vec3} fall The velocity that the prop will gain in this step.
 */
function fendOff(character, surroundings, rigidBody, touch, fall) {
  const { body, mass, pushForce } = character;
  const { dt } = surroundings;
  const { direction } = touch;
  const isOverhead = direction.y > SQUARELY;
  const room = touch.gap - CLEARANCE;
  // A crate that the character leans on is nearer than that by right.
  const isTooNear = room < 0 && (isOverhead || touch.gap < 0);
  const allowed = isTooNear ? room / EASE_DURATION : Math.max(room, 0) / dt;

  for (const point of pointsToStrike(character, rigidBody, touch)) {
    const velocity = add(rigidBody.velocityAtPoint(point), fall, isOverhead ? 1 : 0);
    const coming = -dot(velocity, direction) - allowed;
    const inverseMass = inverseMassAt(rigidBody, point, direction);
    if (inverseMass === 0) continue;

    const canYield = coming > 0 && !isCornered(character, surroundings, direction, coming * dt);
    const yielding = canYield ? length(freePart(character, direction)) ** 2 / mass : 0;
    // The character's own approach is left to its kicks, pushes and weight.
    const retreat = dot(canYield ? body.velocity : body.groundVelocity, direction);
    const shared = Math.max(coming + Math.min(retreat, 0), 0) / (inverseMass + yielding);
    // On its feet it also stands its ground, or the lightest prop could shove it along for ever.
    const toHalt = (coming + dot(body.groundVelocity, direction)) / inverseMass;
    const braced = body.isGrounded ? Math.min(toHalt, pushForce * dt) : 0;
    const impulse = Math.max(shared, braced);
    // Kept awake: asleep against the character, it would stay in the air when they left.
    if (impulse > 0) rigidBody.applyImpulseAtPoint(scale(direction, impulse), point, true);
    if (canYield) recoil(character, direction, shared);
  }
  if (isOverhead && touch.gap < 2 * CLEARANCE) shrugOff(character, rigidBody, touch.point, dt);
}

/**
 * A prop that is met squarely is struck as a whole first. Struck only on the corner that is
 * nearest, it would spin round that and into the character.
 * @param {Character} character
 * @param {RigidBody} rigidBody
 * @param {Touch} touch
 */
function pointsToStrike(character, rigidBody, { point, direction }) {
  const centre = rigidBody.worldCom();
  const grip = direction.y > SQUARELY ? point : character.gripOn(rigidBody, point);
  const miss = length(cross(subtract(centre, grip), direction));
  return miss < character.body.tuning.radius ? [centre, point] : [point];
}

/**
 * Whether a blow from `direction` would drive the character against something within `distance`.
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {Vec3} direction
 * @param {number} distance
 */
function isCornered(character, { world }, direction, distance) {
  const away = scale(normalize(freePart(character, direction)), -1);
  if (character.body.pinnedBy || length(away) === 0) return true;
  const hit = world.castCapsule({
    ...castFrom(character),
    direction: away,
    maxDistance: distance + CLEARANCE,
  });
  return hit !== null && -dot(hit.normal, away) > SQUARELY;
}

/**
 * @param {Character} character
 * @param {RigidBody} rigidBody
 * @param {Vec3} point
 * @param {number} dt
 */
function shrugOff({ body, pushForce }, rigidBody, point, dt) {
  const overhang = flatten(subtract(rigidBody.worldCom(), point));
  const behind = { x: Math.sin(body.facing), y: 0, z: Math.cos(body.facing) };
  const way = length(overhang) > CLEARANCE ? normalize(overhang) : behind;
  const shortfall = SHRUG_SPEED - dot(subtract(rigidBody.linvel(), body.velocity), way);
  const impulse = Math.min(shortfall * rigidBody.mass(), pushForce * dt);
  if (impulse > 0) rigidBody.applyImpulseAtPoint(scale(way, impulse), rigidBody.worldCom(), false);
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
