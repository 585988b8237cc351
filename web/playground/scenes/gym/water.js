// The pool's surface, and the murk under it.

import { Color, DoubleSide, Fog, Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import { TO_SUN } from '../../kit/daylight.js';
import { palette } from '../../kit/palette.js';

/** Metres. It starts behind the camera, so that what is nearest is tinted too. */
const MURK = { near: -14, far: 24 };

const vertexShader = /* glsl */ `
  varying vec3 point;
  void main() {
    point = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 low, high, toSun, tint, sky;
  uniform vec2 slopeX, depths;
  uniform float time;
  varying vec3 point;

  // The slope of four waves that cross, each bent by the one before so that no pattern shows.
  vec2 ripples(vec2 at) {
    vec2 slope = vec2(0.0), way = vec2(1.5, 0.5);
    for (int i = 0; i < 4; i++) {
      slope += normalize(way) * cos(dot(way, at + 0.25 * slope) + time * sqrt(length(way)));
      way = mat2(-0.6, 1.2, -1.2, -0.6) * way;
    }
    return slope;
  }

  void main() {
    vec3 ray = normalize(point - cameraPosition);
    vec3 normal = normalize(vec3(ripples(point.xz), 22.0)).xzy;
    float steepness = abs(dot(ray, normal));
    vec4 color;

    if (gl_FrontFacing) {
      // Metres of water that the ray crosses, to a wall or to the bottom.
      vec2 toWalls = max((low.xz - point.xz) / ray.xz, (high.xz - point.xz) / ray.xz);
      float depth = mix(depths.x, depths.y, smoothstep(slopeX.x, slopeX.y, point.x));
      float crossed = min(min(toWalls.x, toWalls.y), depth / -ray.y);
      float murk = 1.0 - 0.7 * exp(-0.17 * crossed);
      vec3 seen = point + crossed * ray;
      vec2 onTiles = crossed < depth / -ray.y ? vec2(seen.x + seen.z, seen.y) : seen.xz;
      float caustic = 0.45 * (1.0 - murk) * exp(-3.5 * abs(ripples(1.7 * onTiles).x));
      float mirror = 0.6 * pow(1.0 - steepness, 6.0);
      float glint = smoothstep(0.9985, 0.9998, dot(reflect(ray, normal), toSun));

      color = vec4(tint, 1.0) * murk;
      color = mix(color, vec4(sky, 1.0), mirror);
      color = mix(color, vec4(1.0), max(caustic, glint));
      color.rgb /= color.a;
    } else {
      // From below, the world shows only through a window overhead.
      float window = smoothstep(0.35, 0.7, steepness);
      color = vec4(mix(tint, sky, 0.5 * steepness + 1.2 * max(normal.x, 0.0)), 0.95 - 0.55 * window);
    }
    gl_FragColor = linearToOutputTexel(color);
  }
`;

/**
 * Call once the root has its fog.
 * @param {Pick<import('../index.js').SceneContext, 'root' | 'camera'>} context
 * @param {import('./stations/pool.js').Water} water
 */
export function addWater({ root, camera }, { box, shallow, deep }) {
  const [size, centre] = [box.getSize(new Vector3()), box.getCenter(new Vector3())];
  const geometry = new PlaneGeometry(size.x, size.z)
    .rotateX(-Math.PI / 2)
    .translate(centre.x, box.max.y, centre.z);
  const uniforms = {
    low: { value: box.min },
    high: { value: box.max },
    toSun: { value: TO_SUN },
    tint: { value: new Color(palette.water) },
    sky: { value: new Color(palette.horizon) },
    slopeX: { value: [shallow.untilX, deep.fromX] },
    depths: { value: [shallow.depth, deep.depth] },
    time: { value: 0 },
  };
  const look = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
  root.add(
    new Mesh(geometry, new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...look })),
  );

  const isUnderwater = () => box.containsPoint(camera.position);
  const [air, murk] = [root.fog, new Fog(palette.water, MURK.near, MURK.far)];
  // Not in `draw`, after which the lab may still move the camera.
  root.onBeforeRender = () => void (root.fog = isUnderwater() ? murk : air);

  return {
    isUnderwater,
    /** @param {number} time */
    draw: (time) => void (uniforms.time.value = time),
  };
}
