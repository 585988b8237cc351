import { frame, NORTH, paint, widen } from '../../../kit/architecture.js';
import { disc } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { block, marked, placed } from '../../../kit/shapes.js';
import { signpost } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** @import { Span } from '../../../kit/shapes.js' */

const FRICTION = 0.1;
/** Metres. */
const THICKNESS = 0.05;

/** @type {{x: Span, z: Span}} */
const RINK = { x: [-5, 5], z: [-3, 3] };

/** @returns {import('../level.js').Part} */
export function ice() {
  const at = { x: 21, y: TERRACE, z: -18.5 };
  // A curling sheet's target at each end.
  const targets = [-3, 3].flatMap((x) =>
    [palette.structure, palette.ice, palette.blocked].map((color, i) =>
      disc(color, { x, y: THICKNESS + 0.005 * i, radius: 1.5 - 0.5 * i }),
    ),
  );
  const kerb = { x: widen(RINK.x, 0.3), z: widen(RINK.z, 0.3) };
  return {
    stations: [{ name: 'Ice', feet: { ...at, z: at.z + 5 }, yaw: NORTH }],
    pieces: [
      placed(
        at,
        marked(`ice ${FRICTION}`, block(palette.ice, { ...RINK, y: [0, THICKNESS] })),
        ...frame(palette.paper, { ...kerb, y: [0, 0.12] }, RINK),
        ...targets,
        paint(palette.structure, { x: [-0.06, 0.06], z: RINK.z, y: THICKNESS }),
        signpost(`Ice, friction ${FRICTION}`, { x: -1.5, z: kerb.z[0] }),
      ),
    ],
  };
}
