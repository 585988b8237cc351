import js from '@eslint/js';
import globals from 'globals';

/** Keeps a folder from importing what its layer must not know. */
const forbidImports = (files, group) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

export default [
  { ignores: ['**/build/', 'web/generated/', '**/node_modules/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['web/core/**', 'web/rapier/**'],
    languageOptions: { globals: globals['shared-node-browser'] },
  },
  {
    files: ['web/input/**', 'web/three/**', 'web/playground/**', 'web/examples/*/page/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [
      '*.js',
      'bench/**',
      'tools/**',
      'trace/**',
      'test_support/**',
      'web/examples/*/server/**',
    ],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['wasm_tests/**', 'js_tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.jest, ...globals.browser } },
  },
  {
    files: ['web/examples/react/*.jsx'],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
  },
  forbidImports(['web/core/**', 'web/input/**'], ['three', 'three/*', '**/three/**']),
  forbidImports(['web/examples/*/{server,shared}/**'], ['three', 'surefoot/three', '../page/**']),
  forbidImports(['web/rapier/**'], ['three', 'three/*', '**/three/**', '@dimforge/*']),
  forbidImports(
    ['web/playground/**'],
    ['**/core/**', '**/generated/**', '../input/**', '../three/**', '../rapier/**'],
  ),
];
