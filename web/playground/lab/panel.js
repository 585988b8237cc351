// Every row of the tuning table in a lil-gui panel: the main ones first, then all by group.

import { GUI } from 'lil-gui';
import { tuningTable } from 'surefoot/tuning';
import { make } from '../dom.js';
import { addRow } from './rows.js';

/** @import { Tuning } from 'surefoot' */
/** @import { Desk } from './desk.js' */

/** @type {(keyof Tuning)[]} */
const ESSENTIALS = [
  'walkSpeed',
  'sprintSpeed',
  'groundAcceleration',
  'jumpHeight',
  'gravity',
  'airAcceleration',
];

/**
 * @param {HTMLElement} container
 * @param {Desk} desk
 * @param {HTMLElement} extras Other controls, shown under the main rows.
 */
export function createPanel(container, desk, extras) {
  const gui = new GUI({ container, title: 'Tuning' });
  /** @type {(title: string, table: typeof tuningTable) => Group} */
  const addGroup = (title, table) => {
    const folder = gui.addFolder(title);
    return { folder, rows: table.map((row) => addRow(folder, row, desk)), wasOpen: false };
  };
  /** @typedef {{folder: GUI, rows: ReturnType<typeof addRow>[], wasOpen: boolean}} Group */

  const essentials = addGroup(
    'Essentials',
    ESSENTIALS.flatMap((name) => tuningTable.filter((row) => row.name === name)),
  );
  gui.$children.append(extras);
  const groups = [...new Set(tuningTable.map(({ group }) => group))].map((title) =>
    addGroup(
      title,
      tuningTable.filter(({ group }) => group === title),
    ),
  );
  for (const { folder } of groups) folder.close();

  /** @type {(keyof Tuning)[]} */
  let changed = [];
  let isFiltered = false;
  let showsChangedOnly = false;
  const search = make('input', {
    type: 'search',
    placeholder: 'Find a setting, or paste a link',
    ariaLabel: 'Find a setting',
    oninput: filter,
  });
  search.addEventListener('keydown', ({ key }) => key === 'Enter' && search.blur());
  const changedOnly = make('button', { type: 'button', className: 'button', ariaPressed: 'false' });
  changedOnly.onclick = () => {
    showsChangedOnly = !showsChangedOnly;
    changedOnly.ariaPressed = `${showsChangedOnly}`;
    filter();
  };
  const noMatch = make('p', { className: 'note lab-none', hidden: true }, 'No setting matches.');
  gui.$children.prepend(make('div', { className: 'lab-find' }, search, changedOnly), noMatch);

  /** Only when asked: a row must not vanish as its slider passes the preset's value. */
  function filter() {
    const words = search.value.toLowerCase().match(/\S+/g) ?? [];
    const wasFiltered = isFiltered;
    isFiltered = showsChangedOnly || words.length > 0;
    essentials.folder.show(!isFiltered);
    extras.hidden = isFiltered;
    noMatch.hidden = false;

    for (const group of groups) {
      const { folder, rows } = group;
      const shown = rows.filter(({ row: { name, label, group, meaning }, controller }) => {
        const text = `${name} ${label} ${group} ${meaning}`.toLowerCase();
        const isShown =
          words.every((word) => text.includes(word)) &&
          (!showsChangedOnly || changed.includes(name));
        controller.show(isShown);
        return isShown;
      });
      if (!wasFiltered) group.wasOpen = folder.$title.ariaExpanded === 'true';
      folder.show(shown.length > 0).open(isFiltered || group.wasOpen);
      if (shown.length > 0) noMatch.hidden = true;
    }
  }

  return {
    /** lil-gui lets a wheel or a finger scroll past a slider only if this is what scrolls. */
    scroller: gui.$children,

    refresh() {
      const names = desk.comparison.changed;
      const hasNewName = names.some((name) => !changed.includes(name));
      changed = names;
      changedOnly.textContent = `${changed.length} changed`;
      for (const { folder, rows } of [essentials, ...groups]) {
        const count = rows.filter(({ row }) => changed.includes(row.name)).length;
        folder.$title.dataset.changed = count > 0 ? `${count}` : '';
        for (const { row, refresh } of rows) refresh(changed.includes(row.name));
      }
      if (showsChangedOnly && hasNewName) filter();
    },
  };
}
