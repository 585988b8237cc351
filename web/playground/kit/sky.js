// A sky that is infinitely far away, so that it suits a scene of any size and place.

import { Color, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { palette } from './palette.js';

// One quad over the whole screen. A box would be clipped wrongly with a corner in the eye's plane.
const vertexShader = /* glsl */ `
  varying vec3 ray;
  void main() {
    vec2 zoom = vec2(projectionMatrix[0].x, projectionMatrix[1].y);
    ray = vec3((position.xy + projectionMatrix[2].xy) / zoom, -1.0) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 zenith, horizon, depths, toSun;
  varying vec3 ray;
  void main() {
    vec3 way = normalize(ray);
    // Square roots: mixed as linear light, the blue would turn grey.
    vec3 color = mix(sqrt(way.y > 0.0 ? zenith : depths), sqrt(horizon), exp(-3.5 * abs(way.y)));
    float fromSun = distance(way, toSun);
    color = mix(color, vec3(1.0), max(0.8 * exp(-6.0 * fromSun), 1.0 - smoothstep(0.03, 0.04, fromSun)));
    gl_FragColor = linearToOutputTexel(vec4(color * color, 1.0));
  }
`;

/** @param {import('three').Vector3} toSun A unit vector. */
export function createSky(toSun) {
  const uniforms = {
    zenith: { value: new Color(palette.zenith) },
    horizon: { value: new Color(palette.horizon) },
    depths: { value: new Color(palette.depths) },
    toSun: { value: toSun },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader,
    fragmentShader,
    depthWrite: false,
  });
  // Drawn last, it is shaded only where nothing covers it.
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
    renderOrder: 1,
    frustumCulled: false,
    userData: { surefoot: 'ignore' },
  });
}
