export { createProps } from './props.js';
import type { RigidBody } from './rapier-types.js';
export type Props<B extends RigidBody = RigidBody> = import('./props.js').Props<B>;
export type Prop<B extends RigidBody = RigidBody> = import('./prop.js').Prop<B>;
export type PropOptions = import('./prop.js').PropOptions;
export type CharacterOptions = import('./character.js').CharacterOptions;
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
