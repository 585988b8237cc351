// The gym's solids. Nothing here needs a renderer or a page.

import { Group, Vector3 } from 'three';
import { addObject } from 'surefoot/three';
import { addMover, createDecoration } from '../../kit/movers.js';
import { palette } from '../../kit/palette.js';
import { climbingWall, ladder } from './stations/climbs.js';
import { conveyors } from './stations/conveyors.js';
import { corners, pillar } from './stations/corners.js';
import { crates } from './stations/crates.js';
import { beams, tunnel } from './stations/crossing.js';
import { gaps } from './stations/gaps.js';
import { gates } from './stations/gates.js';
import { balcony, court, plaza } from './stations/grounds.js';
import { hills } from './stations/hills.js';
import { ice } from './stations/ice.js';
import { ledges } from './stations/ledges.js';
import { mantle } from './stations/mantle.js';
import { pool } from './stations/pool.js';
import { pusher } from './stations/pusher.js';
import { ramps } from './stations/ramps.js';
import { lift, shuttle, turntable } from './stations/rides.js';
import { slide } from './stations/slide.js';
import { stairs } from './stations/stairs.js';
import { trampolines } from './stations/trampolines.js';

/** @import { Body, BodyEvent, Contact, World } from 'surefoot' */
/** @import { Station, Surface } from '../index.js' */

/**
 * What a file in stations/ returns.
 * @typedef {object} Part
 * @property {import('three').Object3D[]} pieces Still ones, signs included.
 * @property {Station[]} [stations]
 * @property {import('../../kit/movers.js').MoverPlan[]} [movers]
 * @property {import('../../kit/movers.js').Decoration[]} [decorations]
 * @property {import('three').Box3} [water]
 * @property {Parameters<World['addHeightfield']>[0][]} [heightfields] `userData.color` is for sound.
 */

/** @type {(() => Part)[]} In the menu's order. */
const PARTS = [
  balcony,
  plaza,
  gates,
  ramps,
  stairs,
  ledges,
  gaps,
  beams,
  tunnel,
  slide,
  pillar,
  corners,
  crates,
  hills,
  turntable,
  shuttle,
  court,
  lift,
  pusher,
  ice,
  conveyors,
  mantle,
  trampolines,
  pool,
  ladder,
  climbingWall,
];

/** @type {Record<string, Surface>} A colour always sounds the same. Any other is stone. */
const SURFACES = {
  [palette.jump]: 'rubber',
  [palette.ride]: 'metal',
  [palette.ink]: 'metal',
  [palette.wood]: 'wood',
  [palette.climb]: 'wood',
  [palette.ice]: 'ice',
  [palette.tile]: 'water',
  [palette.grass]: 'grass',
  [palette.foliage]: 'grass',
};

/** @param {World} world */
export function buildLevel(world) {
  const parts = PARTS.map((build) => build());
  const still = new Group().add(...parts.flatMap(({ pieces }) => pieces));
  const movers = parts.flatMap(({ movers = [] }) => movers).map((plan) => addMover(world, plan));
  const objects = [addObject(world, still), ...movers.map(({ added }) => added)];
  for (const options of parts.flatMap(({ heightfields = [] }) => heightfields)) {
    world.addHeightfield(options);
  }
  for (const box of parts.flatMap(({ water = [] }) => water)) {
    const [position, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
    world.addVolume({ position, size, traits: { water: true } });
  }

  /** @param {BodyEvent | Contact} touch */
  const pieceOf = (touch) => objects.map((object) => object.objectOf(touch)).find(Boolean);

  return {
    still,
    pieceOf,
    movers,
    decorations: parts.flatMap(({ decorations = [] }) => decorations).map(createDecoration),
    stations: parts.flatMap(({ stations = [] }) => stations),

    /** @param {number} time At the end of the coming step. */
    tick(time) {
      for (const mover of movers) mover.tick(time);
    },

    /** @param {Body} body */
    pinnerOf: ({ pinnedBy }) =>
      movers.find(({ added }) => added.solids.some((solid) => solid === pinnedBy)),

    /**
     * @param {BodyEvent} event
     * @returns {Surface}
     */
    surfaceOf(event) {
      const solid = 'solid' in event ? event.solid : null;
      return SURFACES[(pieceOf(event) ?? solid)?.userData?.color] ?? 'stone';
    },
  };
}
