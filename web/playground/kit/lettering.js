// The text of every sign, as one mesh with one texture.

import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { palette } from './palette.js';
import { piecesOf } from './piece.js';
import { aspectOf, BOARD_DEPTH } from './sign.js';

/** Pixels. */
const ATLAS_WIDTH = 2048;
const ROW_HEIGHT = 128;
const FONT = '700 76px system-ui, sans-serif';

/** Of a board's height: the border that is left bare. */
const MARGIN = 0.06;

/** @param {import('three').Object3D} level */
export function createLettering(level) {
  const boards = piecesOf(level).filter(({ userData }) => userData.sign);
  const cells = packRows(boards.map(({ userData }) => userData.sign.text));
  const canvas = paint(cells);

  const plates = boards.flatMap(({ userData, matrixWorld }, i) => {
    const { text, left, top, width } = cells[i];
    const { height } = userData.sign;
    const plate = new PlaneGeometry(aspectOf(text) - 2 * MARGIN, 1 - 2 * MARGIN);
    const { position, uv } = plate.attributes;
    for (let corner = 0; corner < uv.count; corner++) {
      const x = left + width / 2 + ROW_HEIGHT * position.getX(corner);
      const y = top + ROW_HEIGHT * (0.5 - position.getY(corner));
      uv.setXY(corner, x / canvas.width, 1 - y / canvas.height);
    }
    const back = plate.scale(height, height, 1).clone().rotateY(Math.PI);
    return [plate.translate(0, 0, BOARD_DEPTH), back].map((face) => face.applyMatrix4(matrixWorld));
  });

  const map = Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    anisotropy: 8,
  });
  // A plate lies in its board's face, and must win the depth test at any distance.
  const inFront = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 };
  return new Mesh(mergeGeometries(plates), new MeshBasicMaterial({ map, ...inFront }));
}

/** @param {string[]} texts */
function packRows(texts) {
  let [right, top] = [0, 0];
  return texts.map((text) => {
    const width = Math.ceil(ROW_HEIGHT * aspectOf(text));
    if (right + width > ATLAS_WIDTH) [right, top] = [0, top + ROW_HEIGHT];
    right += width;
    return { text, left: right - width, top, width };
  });
}

/** @param {ReturnType<typeof packRows>} cells */
function paint(cells) {
  const height = Math.max(...cells.map(({ top }) => top)) + ROW_HEIGHT;
  const canvas = Object.assign(document.createElement('canvas'), { width: ATLAS_WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.fillStyle = palette.ink;
  pen.fillRect(0, 0, ATLAS_WIDTH, height);
  Object.assign(pen, { font: FONT, textAlign: 'center', fillStyle: palette.paper });
  for (const { text, left, top, width } of cells) {
    pen.fillText(text, left + width / 2, top + 0.71 * ROW_HEIGHT, width - ROW_HEIGHT / 2);
  }
  return canvas;
}
