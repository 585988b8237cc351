// Toasts, and the progress of a scene that is loading.

import { byId, make } from '../dom.js';

const MAX_TOASTS = 3;
/** Milliseconds: time to notice a toast, and then to read each character slowly. */
const NOTICE_TIME = 2500;
const READING_TIME = 70;

/** @param {import('./game.js').Game} game */
export function showMessages(game) {
  const toasts = byId('toasts');
  game.onMessage((text) => {
    const others = [...toasts.children].filter((toast) => toast.textContent !== text);
    const kept = others.slice(1 - MAX_TOASTS);
    for (const toast of [...toasts.children]) if (!kept.includes(toast)) toast.remove();

    const toast = toasts.appendChild(make('p', { className: 'toast' }, text));
    const lifetime = NOTICE_TIME + READING_TIME * text.length;
    // Counted from the next frame, which a link opened in a background tab does not get.
    requestAnimationFrame(() => setTimeout(() => toast.remove(), lifetime));
  });

  const bar = byId('progress-bar');
  game.onProgress((progress) => {
    byId('progress').hidden = !progress;
    byId('progress-text').textContent = progress?.text ?? '';
    if (progress?.fraction === undefined) bar.removeAttribute('value');
    else bar.setAttribute('value', String(progress.fraction));
  });
}

/** Removes the toasts, and gives their text to be shown for good. */
export function takeMessages() {
  const texts = Array.from(byId('toasts').children, (toast) => toast.textContent);
  byId('toasts').replaceChildren();
  return texts.join(' ');
}
