export { addObject } from './add-object.js';
export { createAnimator } from './animator.js';
export { createAvatar } from './avatar.js';
export { collectTriangles } from './collect-triangles.js';
export { createDebugView } from './debug-view.js';
export { createFirstPersonView } from './first-person-view.js';
export { marksOf } from './marks.js';
export { createPlayer } from './player.js';
export { createThirdPersonView } from './third-person-view.js';
export type AddedObject = import('./add-object.js').AddedObject;
export type ObjectOptions = import('./add-object.js').ObjectOptions;
export type Animator = import('./animator.js').Animator;
export type AnimatorOptions = import('./animator.js').AnimatorOptions;
export type Avatar = import('./avatar.js').Avatar;
export type AvatarOptions = import('./avatar.js').AvatarOptions;
export type Triangles = import('./collect-triangles.js').Triangles;
export type DebugOptions = import('./debug-view.js').DebugOptions;
export type DebugParts = import('./debug-view.js').DebugParts;
export type DebugView = import('./debug-view.js').DebugView;
export type Effects = import('./effects.js').Effects;
export type FirstPersonView = import('./first-person-view.js').FirstPersonView;
export type ViewOptions = import('./first-person-view.js').ViewOptions;
export type Player = import('./player.js').Player;
export type PlayerInput = import('./player-options.js').PlayerInput;
export type PlayerOptions = import('./player-options.js').PlayerOptions;
export type ViewName = import('./player-options.js').ViewName;
export type ThirdPersonOptions = import('./third-person-view.js').ThirdPersonOptions;
export type ThirdPersonView = import('./third-person-view.js').ThirdPersonView;
/** @typedef {import('./add-object.js').AddedObject} AddedObject */
/** @typedef {import('./add-object.js').ObjectOptions} ObjectOptions */
/** @typedef {import('./animator.js').Animator} Animator */
/** @typedef {import('./animator.js').AnimatorOptions} AnimatorOptions */
/** @typedef {import('./avatar.js').Avatar} Avatar */
/** @typedef {import('./avatar.js').AvatarOptions} AvatarOptions */
/** @typedef {import('./collect-triangles.js').Triangles} Triangles */
/** @typedef {import('./debug-view.js').DebugOptions} DebugOptions */
/** @typedef {import('./debug-view.js').DebugParts} DebugParts */
/** @typedef {import('./debug-view.js').DebugView} DebugView */
/** @typedef {import('./effects.js').Effects} Effects */
/** @typedef {import('./first-person-view.js').FirstPersonView} FirstPersonView */
/** @typedef {import('./first-person-view.js').ViewOptions} ViewOptions */
/** @typedef {import('./player.js').Player} Player */
/** @typedef {import('./player-options.js').PlayerInput} PlayerInput */
/** @typedef {import('./player-options.js').PlayerOptions} PlayerOptions */
/** @typedef {import('./player-options.js').ViewName} ViewName */
/** @typedef {import('./third-person-view.js').ThirdPersonOptions} ThirdPersonOptions */
/** @typedef {import('./third-person-view.js').ThirdPersonView} ThirdPersonView */
