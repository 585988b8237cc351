// Each thing is made in an effect and ended by that effect's cleanup, so React may mount it twice.

import { useFrame, useThree } from '@react-three/fiber';
import { createContext, use, useEffect, useRef, useState } from 'react';
import { createWorld } from 'surefoot';
import { addObject, createPlayer } from 'surefoot/three';

/** @import { ReactNode } from 'react' */
/** @import { Tuning, Vec3, World as SurefootWorld } from 'surefoot' */
/** @import { Group } from 'three' */

const WorldContext = createContext(/** @type {SurefootWorld | null} */ (null));

export function useWorld() {
  const world = use(WorldContext);
  if (!world) throw new Error('This component must be inside a <World>');
  return world;
}

/**
 * Makes a world and steps it each frame. The children mount once it is ready.
 * @param {{ children: ReactNode }} props
 */
export function World({ children }) {
  const [world, setWorld] = useState(/** @type {SurefootWorld | null} */ (null));
  // A frame can come between a cleanup and the render that follows it.
  const live = useRef(world);

  useEffect(() => {
    let isMounted = true;
    const made = createWorld().catch((error) => {
      // Thrown in a render, it reaches the nearest error boundary.
      setWorld(() => {
        throw error;
      });
      return null;
    });
    made.then((ready) => isMounted && setWorld((live.current = ready)));

    return () => {
      isMounted = false;
      setWorld((live.current = null));
      // The world may still be on its way.
      made.then((ready) => ready?.dispose());
    };
  }, []);

  useFrame((_, dt) => live.current?.step(dt));

  return world && <WorldContext value={world}>{children}</WorldContext>;
}

/**
 * Makes its children solid, as they are when it mounts.
 * @param {{ children: ReactNode }} props
 */
export function Solid({ children }) {
  const world = useWorld();
  const group = useRef(/** @type {Group | null} */ (null));

  useEffect(() => {
    const added = addObject(world, /** @type {Group} */ (group.current));
    return () => added.remove();
  }, [world]);

  return <group ref={group}>{children}</group>;
}

/**
 * A first-person player. It starts afresh if given another object, so keep both props constant.
 * @param {{ feet: Vec3, tuning?: Partial<Tuning> }} props
 */
export function Player({ feet, tuning }) {
  const world = useWorld();
  const camera = useThree((state) => state.camera);
  const element = useThree((state) => state.gl.domElement);

  useEffect(() => {
    const player = createPlayer(world, { camera, element, feet, tuning, yaw: 0, pitch: 0 });
    return () => player.dispose();
  }, [world, camera, element, feet, tuning]);

  return null;
}
