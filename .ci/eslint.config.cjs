// CommonJS, so that NODE_PATH can supply the packages.
const globals = require("globals");

module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: globals.node } },
];
