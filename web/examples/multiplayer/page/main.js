// Predicts this player, and draws the others.

import { createPredictor, createStepper } from 'surefoot';
import { createAvatar, createPlayer } from 'surefoot/three';
import { Timer } from 'three';
import { createLevel, ferryAt } from '../shared/level.js';
import { RATE, decode, encode } from '../shared/protocol.js';
import { Clock } from './clock.js';
import { connect } from './line.js';
import { Other } from './other.js';
import { createStage } from './stage.js';

/** @import { Predictor } from 'surefoot' */
/** @import { Others, Sighting, Welcome } from '../shared/protocol.js' */

/** Seconds: the most that a stepper takes in one call. */
const MAX_UPDATE = 0.25;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const panel = document.forms[0];
const { renderer, scene, camera, ferry, figures } = createStage(canvas);
const { world, pose, enter } = await createLevel();
const clock = new Clock();
/** @type {Map<number, Other>} By id. */
const others = new Map();
/** @type {Map<number, number>} When each tick's input went, until a state answers it. */
const sentAt = new Map();
/** @type {Predictor} */
let predictor;

const send = connect({
  latency: () => panel.latency.valueAsNumber,
  onMessage(data) {
    if (typeof data !== 'string') return receiveState(decode(new Uint8Array(data)));
    /** @type {Welcome | Others} */
    const message = JSON.parse(data);
    if (message.type === 'welcome') return start(message);
    clock.hear(message.clock);
    receiveOthers(message.others);
  },
  onClose(reason) {
    renderer.setAnimationLoop(null);
    document.exitPointerLock?.();
    panel.notice.value = `Disconnected: ${reason}. Reload to join.`;
  },
});

/** @param {Welcome} welcome */
function start({ id, tick }) {
  clock.hear(tick);
  const body = enter(id, tick);
  const figure = figures[id];
  scene.add(figure);
  const player = createPlayer(world, { body, camera, element: canvas, view: 'thirdPerson' });
  createAvatar(world, { body, object: figure });
  // After the player, so that it sends the input that the player has just written.
  predictor = createPredictor(world, {
    body,
    tick,
    pose,
    send(tick, input) {
      sentAt.set(tick, performance.now());
      send(encode(tick, input));
    },
  });

  const stepper = createStepper(world, { rate: RATE });
  const timer = new Timer();
  renderer.setAnimationLoop((time) => {
    // Steps by the server's clock and not by frames, so that time lost in a stall is made up.
    let due = Math.max((clock.tickAt(time) - predictor.tick - stepper.alpha) / RATE, 0);
    for (; due > MAX_UPDATE; due -= MAX_UPDATE) stepper.update(MAX_UPDATE);
    stepper.update(due);

    camera.position.add(predictor.offset);
    figure.position.add(predictor.offset);
    figure.visible = player.opacity > 0.5;

    // The body is drawn `alpha` of the way through its last tick, and so the ferry must be.
    const drawnTick = predictor.tick - 1 + stepper.alpha;
    ferry.position.copy(ferryAt(drawnTick));
    timer.update(time);
    for (const other of others.values()) other.draw(Math.max(timer.getDelta(), 0), drawnTick);
    renderer.render(scene, camera);
  });
}

/** @param {{tick: number, payload: Uint8Array}} state */
function receiveState({ tick, payload }) {
  // While the tab is hidden the server plays on, and its states are news rather than corrections.
  const wasPredicted = tick <= predictor.tick;
  const metres = predictor.receive(tick, payload);
  if (wasPredicted && metres > 0) {
    panel.corrections.value++;
    panel.lastCorrection.value = `(last ${metres.toFixed(2)} m)`;
  }

  const time = sentAt.get(tick);
  if (time) panel.roundTrip.value = `${Math.round(performance.now() - time)} ms`;
  for (const sent of sentAt.keys()) if (sent <= tick) sentAt.delete(sent);
}

/** @param {Sighting[]} sightings */
function receiveOthers(sightings) {
  for (const [id, { figure }] of others) {
    if (sightings.some((sighting) => sighting.id === id)) continue;
    scene.remove(figure);
    others.delete(id);
  }
  for (const sighting of sightings) {
    const { id } = sighting;
    if (!others.has(id)) {
      others.set(id, new Other(figures[id], sighting));
      scene.add(figures[id]);
    }
    others.get(id)?.see(sighting);
  }
  panel.players.value = others.size + 1;
}

panel.oninput = () => (panel.added.value = `${panel.latency.value} ms`);
// Gives the keys back to the game after a drag.
panel.onpointerup = () => panel.latency.blur();
