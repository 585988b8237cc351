// Sky, fog, sun and shadows.

import {
  BackSide,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { palette } from './palette.js';

/** Metres. */
const SKY_RADIUS = 400;
const SHADOW_REACH = 44;

/** @param {import('three').Scene} scene */
export function addDaylight(scene) {
  scene.fog = new Fog(palette.horizon, 20, 170);
  scene.add(createSky(), createSun());
  scene.add(new HemisphereLight(palette.skyLight, palette.bounceLight, 1.9));
}

function createSky() {
  const geometry = new SphereGeometry(SKY_RADIUS, 24, 48);
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, i) => {
    const height = position.getY(i) / SKY_RADIUS;
    const pole = new Color(height > 0 ? palette.zenith : palette.depths);
    return pole.lerp(new Color(palette.horizon), (1 - Math.abs(height)) ** 4).toArray();
  });
  geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));

  const material = new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false });
  // Drawn last, it is shaded only where nothing covers it.
  return Object.assign(new Mesh(geometry, material), { renderOrder: 1 });
}

function createSun() {
  const sun = new DirectionalLight(palette.sun, 2.3);
  sun.position.set(-40, 46, 15);
  sun.castShadow = true;

  const { shadow } = sun;
  const reach = SHADOW_REACH;
  Object.assign(shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    far: 130,
  });
  shadow.mapSize.setScalar(4096);
  shadow.normalBias = 0.05;
  shadow.bias = -0.0002;
  shadow.radius = 1.5;
  // Nothing that moves casts a shadow, so they are drawn once.
  shadow.autoUpdate = false;
  shadow.needsUpdate = true;
  return sun;
}
