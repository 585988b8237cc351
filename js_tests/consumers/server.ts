// A strict user with no DOM in `lib`.

export * from 'surefoot';
