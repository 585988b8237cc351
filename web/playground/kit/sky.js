// A sky that is infinitely far away, so that it suits a scene of any size and place.

import { BackSide, BoxGeometry, Color, Mesh, ShaderMaterial } from 'three';
import { palette } from './palette.js';

const vertexShader = /* glsl */ `
  varying vec3 ray;
  void main() {
    ray = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 zenith, horizon, depths, glow, toSun;
  varying vec3 ray;
  void main() {
    vec3 way = normalize(ray);
    vec3 color = mix(way.y > 0.0 ? zenith : depths, horizon, exp(-5.0 * abs(way.y)));
    float fromSun = distance(way, toSun);
    color = mix(color, glow, 0.8 * exp(-5.0 * fromSun));
    color = mix(color, vec3(1.0), smoothstep(0.04, 0.03, fromSun));
    gl_FragColor = linearToOutputTexel(vec4(color, 1.0));
  }
`;

/** @param {import('three').Vector3} toSun A unit vector. */
export function createSky(toSun) {
  const uniforms = {
    zenith: { value: new Color(palette.zenith) },
    horizon: { value: new Color(palette.horizon) },
    depths: { value: new Color(palette.depths) },
    glow: { value: new Color(palette.sun) },
    toSun: { value: toSun },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader,
    fragmentShader,
    side: BackSide,
    depthWrite: false,
  });
  // Drawn last, it is shaded only where nothing covers it.
  return Object.assign(new Mesh(new BoxGeometry(), material), {
    renderOrder: 1,
    frustumCulled: false,
    userData: { surefoot: 'ignore' },
  });
}
