// A strict user who has installed neither three.js nor Rapier, nor their types.

export * from 'surefoot';
export * from 'surefoot/input';
export * from 'surefoot/rapier';
export * from 'surefoot/tuning';
