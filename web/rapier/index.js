export { createProps } from './props.js';

/** @import { RigidBody } from './rapier-types.js' */

/**
 * @template {RigidBody} [B=RigidBody]
 * @typedef {import('./props.js').Props<B>} Props
 */
/**
 * @template {RigidBody} [B=RigidBody]
 * @typedef {import('./prop.js').Prop<B>} Prop
 */
/** @typedef {import('./prop.js').PropOptions} PropOptions */
/** @typedef {import('./character.js').CharacterOptions} CharacterOptions */
