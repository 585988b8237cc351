// A model as a level: solid, dressed, and able to take another scale or way up.

import { addObject, collectTriangles } from 'surefoot/three';
import { Box3, Group } from 'three';
import { palette } from '../../kit/palette.js';
import { block } from '../../kit/shapes.js';
import { disposeTree } from '../../shell/dispose-tree.js';
import { guessFit } from './guess-fit.js';
import { layOut } from './layout.js';
import { dressVolumes, playMovers } from './marks.js';
import { dress } from './materials.js';
import { setSkyApart, withoutSkybox } from './skybox.js';

/** @import { BodyEvent, World } from 'surefoot' */
/** @import { AddedObject } from 'surefoot/three' */
/** @import { Shape } from './footing.js' */
/** @import { Fit } from './guess-fit.js' */

export class Level {
  /** Add this to the scene. */
  object = new Group();
  #holder = new Group();
  #ground = new Group();
  #world;
  #scratch;
  #triangles;
  /** @type {AddedObject | undefined} */
  #solids;

  /**
   * @param {import('./read-level.js').Contents} contents
   * @param {{world: World, scratch: World, shape: Shape, mayBeZUp: boolean}} options
   */
  constructor({ model, animations }, { world, scratch, shape, mayBeZUp }) {
    this.#world = world;
    this.#scratch = scratch;
    this.mixer = playMovers(model, animations);

    const all = collectTriangles(model);
    this.triangleCount = all.indices.length / 3;
    if (this.triangleCount === 0) throw new Error('it has no solid triangles to walk on');
    this.#triangles = withoutSkybox(all);
    dress(model);
    if (this.#triangles !== all) setSkyApart(model, this.#triangles);
    dressVolumes(model);
    this.object.add(this.#holder.add(model), this.#ground);

    this.fit = guessFit(this.#triangles, { mayBeZUp });
    this.layout = this.refit(this.fit, shape);
  }

  /** Metres across all that is drawn, with any skybox. */
  get span() {
    const { min, max } = new Box3().setFromObject(this.object);
    return min.distanceTo(max);
  }

  /**
   * A fit that would be too large throws, and changes nothing.
   * @param {Fit} fit
   * @param {Shape} shape
   * @returns {import('./layout.js').Layout}
   */
  refit(fit, shape) {
    const layout = layOut(this.#scratch, this.#triangles, fit, shape);
    const { position, quaternion, scale } = this.#holder;
    layout.matrix.decompose(position, quaternion, scale);

    disposeTree(this.#ground);
    this.#ground.clear();
    if (layout.ground) {
      const { min, max } = layout.ground;
      this.#ground.add(
        block(palette.floor, { x: [min.x, max.x], y: [min.y, max.y], z: [min.z, max.z] }),
      );
    }

    const solids = addObject(this.#world, this.object);
    this.#solids?.remove();
    this.#solids = solids;
    this.fit = fit;
    return (this.layout = layout);
  }

  /** @param {BodyEvent} event */
  objectOf(event) {
    return this.#solids?.objectOf(event) ?? null;
  }
}
