// Colour says what a surface is for.
export const palette = {
  floor: '#e0dacc',
  structure: '#a5b7c6',
  walk: '#68b3aa',
  jump: '#f0b04f',
  ride: '#a58bd0',
  blocked: '#d96a55',
  ink: '#1d2b38',
  paper: '#f6f3ec',
  zenith: '#4f8fd0',
  horizon: '#dbe8f0',
  depths: '#9dbbd6',
  sun: '#fff1dc',
  skyLight: '#d3e3ff',
  bounceLight: '#b3a898',
};
