// The files of one drop: which is the level, and which one a name inside the level means.

/** In order of preference, for a folder that has one level in several formats. */
const FORMATS = ['glb', 'gltf', 'obj'];

/** @param {File} file */
const pathOf = (file) => file.webkitRelativePath || file.name;

/** @param {string} path With the slashes of any system. */
export const baseName = (path) => path.split(/[/\\]/).at(-1) ?? '';

/** @param {File} file */
export const extensionOf = (file) => /\.([^./]+)$/.exec(file.name)?.[1].toLowerCase() ?? '';

/**
 * The files that were dropped, and all those in the folders, each named by its path.
 * @param {readonly (File | FileSystemEntry)[]} items
 * @returns {Promise<File[]>}
 */
export async function listFiles(items) {
  const lists = items.map(async (item) => {
    if (!('fullPath' in item)) return item;
    if (item.isDirectory) {
      return listFiles(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (item)));
    }
    const entry = /** @type {FileSystemFileEntry} */ (item);
    return new File([await new Promise((...settle) => entry.file(...settle))], item.fullPath);
  });
  return (await Promise.all(lists)).flat();
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} Chromium gives at most 100 at a time. */
    const batch = await new Promise((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return entries;
    entries.push(...batch.filter(({ name }) => !name.startsWith('.')));
  }
}

/**
 * The levels among some files, the likeliest first.
 * @param {readonly File[]} files
 */
export function levelsAmong(files) {
  const rank = (/** @type {File} */ file) => FORMATS.indexOf(extensionOf(file));
  const depth = (/** @type {File} */ file) => partsOf(pathOf(file)).length;
  return (
    files
      // macOS puts a "._name.glb" of its own beside each file in an archive.
      .filter((file) => rank(file) >= 0 && !baseName(file.name).startsWith('._'))
      .sort((a, b) => depth(a) - depth(b) || rank(a) - rank(b) || b.size - a.size)
  );
}

/**
 * The file that a name in another file means. Folders get flattened and renamed, and exporters
 * write whole paths of their own machine, so the file whose path ends most like it wins.
 * @param {readonly File[]} files
 * @param {string} reference As written, percent-encoded or not.
 * @param {File} from
 * @returns {File | null} Null if none has that name, or if two fit it equally.
 */
export function findFile(files, reference, from) {
  const wanted = [decodePercents(reference), reference].map((name) =>
    partsOf(`${pathOf(from)}/../${name}`),
  );
  const [best, next] = files
    .map((file) => {
      const parts = partsOf(pathOf(file));
      return { file, fit: Math.max(...wanted.map((path) => likeness(path, parts))) };
    })
    .sort((a, b) => b.fit - a.fit);
  return best.fit > (next?.fit ?? 0) ? best.file : null;
}

/** @param {string} text A lone "%" is left as it is. */
export function decodePercents(text) {
  return new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? text;
}

/** @param {string} path */
function partsOf(path) {
  const parts = [];
  // macOS stores an accent apart from its letter.
  for (const part of path.normalize().split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts;
}

/**
 * How many parts two paths share at their ends. Being the whole of both, and then having the same
 * case, break ties.
 * @param {string[]} a
 * @param {string[]} b
 */
function likeness(a, b) {
  const most = Math.min(a.length, b.length);
  let shared = 0;
  while (shared < most && a.at(-1 - shared)?.toLowerCase() === b.at(-1 - shared)?.toLowerCase()) {
    shared++;
  }
  if (shared === 0) return 0;
  const isWhole = shared === a.length && shared === b.length;
  return shared + (isWhole ? 0.5 : 0) + (a.at(-1) === b.at(-1) ? 0.25 : 0);
}
