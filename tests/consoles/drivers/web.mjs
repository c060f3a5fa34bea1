// Runs the WebAssembly guest, with the imports that dusk-time gives its users.

import { readFile } from "node:fs/promises";
import * as shipped from "../../../runtime/web/dusk-time.mjs";

const harness = {
  print_line(address, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, address, length);
    console.log(new TextDecoder().decode(bytes));
  },
  reference_nanos: () => process.hrtime.bigint(),
};

const program = await readFile(process.argv[2]);
// The named exports must do as the module `dusk_time`, as when a bundler maps it to that file.
await WebAssembly.instantiate(program, { dusk_time: shipped, harness });
const imports = { ...shipped.duskTimeImports, harness };
const { instance } = await WebAssembly.instantiate(program, imports);
instance.exports.run();
