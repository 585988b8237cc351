// "Copy link" and "Copy as code".

import { make, makeButton } from '../dom.js';
import { toCode } from './edits.js';
import { linkTo } from './link-text.js';

/**
 * @param {import('../shell/game.js').Game} game
 * @param {import('./desk.js').Desk} desk
 */
export function createShare(game, desk) {
  const byHand = make('textarea', { readOnly: true, hidden: true, ariaLabel: 'Text to copy' });
  game.onTuningChange(() => (byHand.hidden = true));
  game.onSceneChange(() => (byHand.hidden = true));

  /**
   * @param {string} text
   * @param {string} done
   */
  async function copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Refused in a frame or by the user, and missing altogether over plain HTTP.
      Object.assign(byHand, { value: text, hidden: false });
      byHand.focus();
      byHand.select();
      return desk.tell('The browser did not let the page copy. Copy the selected text yourself.');
    }
    byHand.hidden = true;
    desk.tell(done);
  }

  const copyLink = makeButton(
    () => copy(linkTo(game), 'Link copied. It opens this scene with this tuning.'),
    'Copy link',
  );
  copyLink.classList.add('primary');
  const copyCode = makeButton(
    () => copy(toCode(game.tuning), 'Code copied. Give its tuning to createPlayer or addBody.'),
    'Copy as code',
  );
  return make('div', { className: 'lab-share' }, byHand, copyLink, copyCode);
}
