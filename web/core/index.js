export { createWorld } from './world.js';
export { createStepper } from './stepper.js';
export { presets } from './tuning.js';
export { decodeTuning, encodeTuning } from './links.js';
export { packInput, unpackInput } from './packed-input.js';
export { createPredictor } from './predictor.js';
export { states } from './crowd.js';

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
