export default {
  testMatch: ['<rootDir>/{wasm_tests,js_tests}/**/*.test.js'],
  modulePathIgnorePatterns: ['<rootDir>/build/', '<rootDir>/bench/node_modules/'],
  transform: {},
  testTimeout: 60_000,
};
