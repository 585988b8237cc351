// A line of text on a plate.

import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { palette } from './palette.js';

/** Pixels. */
const PLATE_HEIGHT = 96;
const FONT = '600 56px system-ui, sans-serif';

/** Metres in front of what it is on, so that the two do not flicker. */
const STAND_OFF = 0.02;

/**
 * Faces +Z, or -X with a `yaw` of -π/2.
 * @param {string} text
 * @param {{x: number, y: number, z: number, height?: number, yaw?: number}} place
 */
export function sign(text, { x, y, z, height = 0.5, yaw = 0 }) {
  const canvas = paintPlate(text);
  const map = Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    anisotropy: 8,
  });
  const plane = new PlaneGeometry((height * canvas.width) / canvas.height, height);
  plane.translate(0, 0, STAND_OFF).rotateY(yaw).translate(x, y, z);
  return new Mesh(plane, new MeshBasicMaterial({ map }));
}

/** @param {string} text */
function paintPlate(text) {
  const canvas = document.createElement('canvas');
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.font = FONT;
  canvas.width = pen.measureText(text).width + 0.7 * PLATE_HEIGHT;
  canvas.height = PLATE_HEIGHT;

  pen.fillStyle = palette.ink;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // Resizing the canvas has reset the font.
  Object.assign(pen, { font: FONT, textAlign: 'center', textBaseline: 'middle' });
  pen.fillStyle = palette.paper;
  pen.fillText(text, canvas.width / 2, 0.53 * canvas.height);
  return canvas;
}
