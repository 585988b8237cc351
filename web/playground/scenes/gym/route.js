// The timed run: a start line, checkpoints, and a finish line.

import { EAST, NORTH, SOUTH, WEST } from '../../kit/architecture.js';
import { heightAt } from './stations/hills.js';
import { SUMMIT, TERRACE } from './storeys.js';

/** @import { Checkpoint } from '../../kit/run/rules.js' */

export const START = { name: 'Start', feet: { x: 10, y: 0, z: 14.5 }, yaw: EAST, lineWidth: 4 };

export const FINISH = { name: 'Finish', feet: { x: 0, y: 0, z: 4.5 }, yaw: SOUTH, lineWidth: 6 };

/** @type {Checkpoint[]} */
export const ROUTE = [
  START,
  { name: 'Crates', feet: { x: 17, y: 1, z: 17 }, yaw: EAST },
  { name: 'Ledges', feet: { x: 30.5, y: 1.1, z: 10.5 }, yaw: NORTH },
  { name: 'Stairs', feet: { x: 16, y: TERRACE, z: -8 }, yaw: WEST },
  { name: 'Beams', feet: { x: -20, y: TERRACE, z: -8 }, yaw: NORTH },
  { name: 'Terrain', feet: { x: -21, y: heightAt(-21, -45), z: -45 }, yaw: NORTH },
  { name: 'Gaps', feet: { x: -19, y: TERRACE, z: -68 }, yaw: EAST },
  { name: 'Turntable', feet: { x: 22, y: TERRACE + 0.2, z: -60 }, yaw: SOUTH },
  { name: 'Lift', feet: { x: 12.5, y: TERRACE, z: -33 }, yaw: NORTH },
  { name: 'Slide hill', feet: { x: 0, y: SUMMIT, z: -47 }, yaw: SOUTH },
  FINISH,
];
