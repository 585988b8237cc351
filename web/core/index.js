export { createWorld } from './world.js';
export { createStepper } from './stepper.js';
export { presets } from './tuning.js';

/** @typedef {import('./values.js').Vec3} Vec3 */
/** @typedef {import('./values.js').Quat} Quat */
/** @typedef {import('./world.js').World} World */
/** @typedef {import('./world.js').WorldListener} WorldListener */
/** @typedef {import('./solid.js').Solid} Solid */
/** @typedef {import('./solid.js').BoxOptions} BoxOptions */
/** @typedef {import('./solid.js').MeshOptions} MeshOptions */
/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./body.js').BodyOptions} BodyOptions */
/** @typedef {import('./body-input.js').BodyInput} BodyInput */
/** @typedef {import('./reports.js').BodyEvent} BodyEvent */
/** @typedef {import('./reports.js').Contact} Contact */
/** @typedef {import('./ray.js').Ray} Ray */
/** @typedef {import('./ray.js').RayHit} RayHit */
/** @typedef {import('./stepper.js').Stepper} Stepper */
/** @typedef {import('../generated/abi.js').Tuning} Tuning */
/** @typedef {import('../generated/abi.js').State} State */
