// The imports of a module that uses `dusk_platform!(web)` without the feature `wasm-bindgen`:
//
//     await WebAssembly.instantiate(bytes, { ...duskTimeImports, ...yourImports });
//
// Where a bundler or an import map resolves a module's imports, map `dusk_time` to this file.

export const dusk_performance_now = () => performance.now();

export const dusk_date_now = () => Date.now();

/** @param {number} unixMilliseconds */
export const dusk_timezone_offset = (unixMilliseconds) =>
  new Date(unixMilliseconds).getTimezoneOffset();

export const duskTimeImports = {
  dusk_time: { dusk_performance_now, dusk_date_now, dusk_timezone_offset },
};
