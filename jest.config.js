export default {
  testMatch: ['<rootDir>/{wasm_tests,js_tests}/**/*.test.js'],
  modulePathIgnorePatterns: ['<rootDir>/build/', '<rootDir>/bench/node_modules/'],
  transform: {},
  // Jest would leave a core idle, and the browser tests spend much of their time waiting.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
