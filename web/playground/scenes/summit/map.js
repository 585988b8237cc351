// Where everything is. Metres; north is -Z.

/** The middles of the ruins' floors. */
export const COURT = { x: 0, y: 0, z: 35 };
export const COLONNADE = { x: -30, y: 3.5, z: -3 };
export const PASSAGE = { x: -5, y: 8.5, z: -42 };
export const TOWER = { x: 0, y: 14, z: -22 };

export const COURT_RADIUS = 8;
export const TOWER_HEIGHT = 8;
export const TOWER_WIDTH = 10;

/** The ground before the first wall of the acrobat's way. */
export const FORECOURT = { x: 19, y: 1.5, z: 19 };

export const SPAWN = { feet: { x: 0, y: 3, z: 52 }, yaw: 0 };
export const START = { name: 'Start', feet: { x: 0, y: 0, z: 25 }, yaw: 0, lineWidth: 9 };
export const FINISH = { name: 'Summit', feet: { ...TOWER, y: TOWER.y + TOWER_HEIGHT }, yaw: 0 };
export const FORK = { x: 0, y: 0, z: 18 };

/** Below this there is no ground to stand on. */
export const FALL_LIMIT = -9;

/** @type {(place: import('surefoot').Vec3, x: number, z: number) => import('surefoot').Vec3} */
export const beside = (place, x, z) => ({ x: place.x + x, y: place.y, z: place.z + z });

/** From the spawn to the tower's door. The ground is shaped to a curve through these. */
export const PATH = [
  beside(SPAWN.feet, 0, 3),
  beside(SPAWN.feet, 0, -1),
  { x: 0, y: 1.5, z: 46.5 },
  beside(COURT, 0, 7),
  COURT,
  START.feet,
  beside(FORK, -2, 1),
  { x: -10, y: 0.6, z: 17 },
  { x: -19, y: 1.8, z: 19 },
  { x: -27, y: 3, z: 15 },
  beside(COLONNADE, 0, 10),
  COLONNADE,
  beside(COLONNADE, 0, -10),
  { x: -32, y: 5, z: -22 },
  { x: -28, y: 6.8, z: -32 },
  { x: -21, y: 8.2, z: -40 },
  beside(PASSAGE, -8, 0),
  PASSAGE,
  beside(PASSAGE, 8, 0),
  { x: 11, y: 9.6, z: -38 },
  { x: 15.5, y: 11, z: -30 },
  { x: 16, y: 12, z: -21 },
  { x: 13.5, y: 13.3, z: -13.5 },
  beside(TOWER, 7, 11.5),
  beside(TOWER, 3.6, 9),
  beside(TOWER, 3.3, 5),
];

/** From the fork to the acrobat's way. */
export const SIDE_PATH = [
  beside(START.feet, 0, -2),
  beside(FORK, 3, 1.2),
  { x: 10, y: 0.6, z: 18.5 },
  FORECOURT,
];
