// The start screen, which is also the pause screen.

import { byId } from '../../dom.js';
import { fillControlsPanel } from './controls-panel.js';
import { showLegend } from './legend.js';
import { navigateMenu } from './navigation.js';
import { fillScenePanels } from './scene-panels.js';
import { fillSettingsPanel } from './settings-panel.js';

/**
 * @param {import('../game.js').Game} game
 * @param {import('../flow.js').Flow} flow
 * @param {import('../settings.js').Settings} settings
 */
export function createMenu(game, flow, settings) {
  const menu = byId('menu');
  const play = byId('play');
  const tabs = [...menu.querySelectorAll('button')].filter((tab) => tab.ariaExpanded);
  /** @param {Element} tab */
  const panelOf = (tab) => byId(String(tab.getAttribute('aria-controls')));
  const findOpenTab = () => tabs.find((tab) => tab.ariaExpanded === 'true');
  /** @type {string} The id of the panel that a pause shows. */
  let lastPanel = 'settings';

  /** @param {string | null} id */
  function openPanel(id) {
    for (const tab of tabs) {
      const panel = panelOf(tab);
      panel.hidden = panel.id !== id;
      tab.ariaExpanded = String(!panel.hidden);
    }
    menu.classList.toggle('has-panel', id !== null);
    lastPanel = id ?? lastPanel;
  }

  /** @returns {boolean} Whether there was one to close. */
  function closePanel() {
    const tab = findOpenTab();
    openPanel(null);
    tab?.focus();
    return tab !== undefined;
  }

  function showSceneControls() {
    if (game.context.controls.hasChildNodes()) openPanel('scene');
    else if (!game.scene.stations?.length && lastPanel === 'scene') lastPanel = 'settings';
  }

  function refresh() {
    const { screen } = flow;
    const label = screen === 'start' ? 'Play' : 'Resume';
    play.textContent = game.input.lockState === 'waiting' ? 'One moment…' : label;
    if (menu.dataset.screen === screen) return;

    const wasHidden = menu.hidden;
    menu.dataset.screen = screen;
    menu.hidden = screen === 'playing';
    if (screen === 'paused') openPanel(lastPanel);
    if (wasHidden) play.focus();
  }

  for (const tab of tabs) {
    tab.onclick = () => (tab === findOpenTab() ? closePanel() : openPanel(panelOf(tab).id));
  }
  play.onclick = () => flow.play();
  menu.onclick = ({ target }) => {
    if (target === menu && game.input.device === 'keyboard') flow.play();
  };
  menu.onkeydown = ({ code, repeat }) => void (code === 'Escape' && !repeat && closePanel());
  navigateMenu(game, menu, () => closePanel() || (flow.screen === 'paused' && flow.play()));

  fillScenePanels(game, flow);
  fillSettingsPanel(game, settings);
  fillControlsPanel(game, settings);
  showLegend(game, settings);
  flow.onChange(refresh);
  game.onSceneChange(() => {
    openPanel(null);
    showSceneControls();
    if (!menu.hidden && document.activeElement === document.body) play.focus();
  });

  refresh();
  showSceneControls();
  byId('menu-nav').inert = false;
  play.focus({ preventScroll: true });
}
