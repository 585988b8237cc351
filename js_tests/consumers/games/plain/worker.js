import { createWorld } from 'surefoot';
import { walk } from './walk.js';

self.onmessage = ({ data: { module, tuning } }) =>
  createWorld({ module })
    .then((world) => self.postMessage(walk(world, tuning)))
    .catch(reportError);
