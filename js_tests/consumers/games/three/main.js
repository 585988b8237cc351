// A three.js game with a first-person player, who reads the keyboard.

import { createWorld } from 'surefoot';
import { addObject, createPlayer } from 'surefoot/three';
import { BoxGeometry, Mesh, PerspectiveCamera } from 'three';

const camera = new PerspectiveCamera();
camera.position.y = 2;

window.game = {
  async start(tuning) {
    this.world = await createWorld();
    addObject(this.world, new Mesh(new BoxGeometry(20, 1, 20).translate(0, -0.5, 0)));
    const element = document.querySelector('canvas');
    this.player = createPlayer(this.world, { camera, element, tuning });
  },
  playOneSecond() {
    for (let i = 0; i < 60; i++) this.world.step(1 / 60);
    return { feet: this.player.body.feet, camera: { ...camera.position } };
  },
};
