// Configures ESLint for all of the project's JavaScript. Paths start at the project's root. NODE_PATH must name the
// folder that holds the npm packages.
const {configs} = require('@eslint/js');
const globals = require('globals');

module.exports = [
  configs.recommended,
  {rules: {'curly': 'error', 'eqeqeq': 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error'}},
  {files: ['**/*.js'], languageOptions: {globals: globals.browser}},
  // Tests and benchmarks run in Node.js, and hand functions to the page.
  {files: ['**/*.mjs'], languageOptions: {globals: {...globals.node, ...globals.browser, hitstep: 'readonly'}}},
];
