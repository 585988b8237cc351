export { createProps } from "./props.js";
export type Props<B extends RigidBody = RigidBody> = import("./props.js").Props<B>;
export type Prop<B extends RigidBody = RigidBody> = import("./prop.js").Prop<B>;
export type PropOptions = import("./prop.js").PropOptions;
export type CharacterOptions = import("./character.js").CharacterOptions;
import type { RigidBody } from './rapier-types.js';
