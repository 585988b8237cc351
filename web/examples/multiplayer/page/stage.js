// All that is only for looking at.

import * as THREE from 'three';
import { BLOCKS, STARTS, WATER_LEVEL } from '../shared/level.js';

const SKY = '#cde6f5';
const COLORS = {
  grass: '#8cc56b',
  stone: '#b9b2a5',
  deck: '#dcae72',
  rail: '#a9744a',
  bumper: '#f0483e',
};
const PLAYER_COLORS = ['#3d7bf2', '#ffc233', '#a45ee5', '#19b89a'];

/** @type {(geometry: THREE.BufferGeometry, color: string) => THREE.Mesh} */
function createMesh(geometry, color) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}

/** @param {number} id */
function createFigure(id) {
  const trunk = new THREE.CapsuleGeometry(0.3, 1.2, 6, 20).translate(0, 0.9, 0);
  const visor = new THREE.CapsuleGeometry(0.11, 0.22)
    .rotateZ(Math.PI / 2)
    .translate(0, 1.45, -0.22);
  const figure = createMesh(trunk, PLAYER_COLORS[id]).add(createMesh(visor, '#1d2733'));
  return Object.assign(figure, { name: `player ${id}` });
}

/** @param {HTMLCanvasElement} canvas */
export function createStage(canvas) {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  const camera = new THREE.PerspectiveCamera(55, 1, 0.1, 200);
  function resize() {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', resize);
  resize();

  const scene = new THREE.Scene();
  scene.background = new THREE.Color(SKY);
  scene.fog = new THREE.Fog(SKY, 20, 90);
  const sun = new THREE.DirectionalLight('#fff3dd', 2);
  sun.position.set(-6, 20, 10);
  sun.castShadow = true;
  sun.shadow.normalBias = 0.05;
  sun.shadow.mapSize.set(1024, 1024);
  Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 15, bottom: -15 });
  const water = createMesh(new THREE.PlaneGeometry(400, 400).rotateX(-Math.PI / 2), '#4aa8d8');
  water.position.y = WATER_LEVEL;
  const ferry = Object.assign(new THREE.Group(), { name: 'ferry' });
  scene.add(sun, new THREE.HemisphereLight('#ffffff', '#7fa3b8', 1.5), water, ferry);

  const planks = new THREE.GridHelper(6, 6, '#b98a52', '#b98a52');
  ferry.add(planks.translateY(0.01));
  for (const { kind, position, size, isFerry } of BLOCKS) {
    const mesh = createMesh(new THREE.BoxGeometry(size.x, size.y, size.z), COLORS[kind]);
    mesh.position.copy(position);
    (isFerry ? ferry : scene).add(mesh);
  }
  return { renderer, scene, camera, ferry, figures: STARTS.map((_, id) => createFigure(id)) };
}
