// The imports of a module that uses `dusk_platform!(web)`:
//
//     await WebAssembly.instantiate(bytes, { ...duskTimeImports, ...yourImports });

export const duskTimeImports = {
  dusk_time: {
    dusk_performance_now: () => performance.now(),
    dusk_date_now: () => Date.now(),
    /** @param {number} unixMilliseconds */
    dusk_timezone_offset: (unixMilliseconds) => new Date(unixMilliseconds).getTimezoneOffset(),
  },
};
