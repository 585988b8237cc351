// Takes files that are dropped anywhere on the page, or picked, to the level scene.

import { make } from '../../dom.js';
import './accept.css';

const picker = make('input', {
  type: 'file',
  id: 'level-picker',
  // No `accept`: iOS greys out every file whose type it does not know, such as a .bin.
  multiple: true,
  hidden: true,
});

/** @param {{folder?: boolean}} [options] */
export function pickFiles({ folder = false } = {}) {
  picker.webkitdirectory = folder;
  picker.click();
}

/** @param {import('../../shell/game.js').Game} game */
export function acceptFiles(game) {
  /** @param {(File | FileSystemEntry)[]} files */
  function open(files) {
    if (files.length > 0) game.openScene('level', { files, shape: game.tuning });
  }

  picker.addEventListener('change', () => {
    open([...(picker.files ?? [])]);
    // Or picking the same file again, after a new export, would not count as a change.
    picker.value = '';
  });

  const target = make('div', {
    className: 'drop-target',
    textContent: 'Drop a .glb, .gltf or .obj to walk it',
    hidden: true,
  });
  document.body.append(picker, target);

  /** @param {DragEvent} event */
  function claim(event) {
    const hasFiles = event.dataTransfer?.types.includes('Files') ?? false;
    if (hasFiles) event.preventDefault();
    return hasFiles;
  }

  for (const type of /** @type {const} */ (['dragenter', 'dragover'])) {
    addEventListener(type, (event) => (target.hidden = !claim(event)));
  }
  // It covers the page, so leaving it is leaving the window.
  target.addEventListener('dragleave', () => (target.hidden = true));
  // Some browsers say nothing of a drag that is called off.
  target.addEventListener('pointermove', () => (target.hidden = true));
  addEventListener('drop', (event) => {
    target.hidden = true;
    if (!claim(event)) return;
    // Only an entry can be a folder, and only what is on disk has an entry.
    const items = [...(event.dataTransfer?.items ?? [])];
    open(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}
