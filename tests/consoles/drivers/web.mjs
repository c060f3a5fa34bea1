// Runs the WebAssembly guest, with the imports that dusk-time gives its users.

import { readFile } from "node:fs/promises";
import { duskTimeImports } from "../../../runtime/web/dusk-time.mjs";

const harness = {
  print_line(address, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, address, length);
    console.log(new TextDecoder().decode(bytes));
  },
  reference_nanos: () => process.hrtime.bigint(),
};

const program = await readFile(process.argv[2]);
const { instance } = await WebAssembly.instantiate(program, { ...duskTimeImports, harness });
instance.exports.run();
