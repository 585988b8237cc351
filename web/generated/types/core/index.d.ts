export { createWorld } from './world.js';
export { createStepper } from './stepper.js';
export { presets } from './tuning.js';
export { decodeTuning, encodeTuning } from './links.js';
export { packInput, unpackInput } from './packed-input.js';
export { createPredictor } from './predictor.js';
export { states } from './crowd.js';
export type Vec3 = import('./values.js').Vec3;
export type Quat = import('./values.js').Quat;
export type World = import('./world.js').World;
export type WorldListener = import('./listeners.js').WorldListener;
export type Solid = import('./solid.js').Solid;
export type BoxOptions = import('./shapes.js').BoxOptions;
export type SphereOptions = import('./shapes.js').SphereOptions;
export type RoundOptions = import('./shapes.js').RoundOptions;
export type MeshOptions = import('./shapes.js').MeshOptions;
export type HeightfieldOptions = import('./shapes.js').HeightfieldOptions;
export type VolumeOptions = import('./shapes.js').VolumeOptions;
export type Traits = import('./traits.js').Traits;
export type Body = import('./body.js').Body;
export type BodyOptions = import('./body.js').BodyOptions;
export type Camera = import('./camera.js').Camera;
export type CameraOptions = import('./camera.js').CameraOptions;
export type BodyInput = import('./body-input.js').BodyInput;
export type BodyEvent = import('./reports.js').BodyEvent;
export type Contact = import('./reports.js').Contact;
export type Cast = import('./queries.js').Cast;
export type Hit = import('./queries.js').Hit;
export type CrowdInput = import('./crowd.js').CrowdInput;
export type CrowdOutput = import('./crowd.js').CrowdOutput;
export type Predictor = import('./predictor.js').Predictor;
export type Stepper = import('./stepper.js').Stepper;
export type Tuning = import('../generated/abi.js').Tuning;
export type State = import('../generated/abi.js').State;
/** @typedef {import('./values.js').Vec3} Vec3 */
/** @typedef {import('./values.js').Quat} Quat */
/** @typedef {import('./world.js').World} World */
/** @typedef {import('./listeners.js').WorldListener} WorldListener */
/** @typedef {import('./solid.js').Solid} Solid */
/** @typedef {import('./shapes.js').BoxOptions} BoxOptions */
/** @typedef {import('./shapes.js').SphereOptions} SphereOptions */
/** @typedef {import('./shapes.js').RoundOptions} RoundOptions */
/** @typedef {import('./shapes.js').MeshOptions} MeshOptions */
/** @typedef {import('./shapes.js').HeightfieldOptions} HeightfieldOptions */
/** @typedef {import('./shapes.js').VolumeOptions} VolumeOptions */
/** @typedef {import('./traits.js').Traits} Traits */
/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./body.js').BodyOptions} BodyOptions */
/** @typedef {import('./camera.js').Camera} Camera */
/** @typedef {import('./camera.js').CameraOptions} CameraOptions */
/** @typedef {import('./body-input.js').BodyInput} BodyInput */
/** @typedef {import('./reports.js').BodyEvent} BodyEvent */
/** @typedef {import('./reports.js').Contact} Contact */
/** @typedef {import('./queries.js').Cast} Cast */
/** @typedef {import('./queries.js').Hit} Hit */
/** @typedef {import('./crowd.js').CrowdInput} CrowdInput */
/** @typedef {import('./crowd.js').CrowdOutput} CrowdOutput */
/** @typedef {import('./predictor.js').Predictor} Predictor */
/** @typedef {import('./stepper.js').Stepper} Stepper */
/** @typedef {import('../generated/abi.js').Tuning} Tuning */
/** @typedef {import('../generated/abi.js').State} State */
