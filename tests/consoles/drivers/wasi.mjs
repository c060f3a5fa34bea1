// Runs the WASI guest on node's own WASI.

import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

const harness = {
  print_line(address, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, address, length);
    console.log(new TextDecoder().decode(bytes));
  },
  reference_nanos: () => process.hrtime.bigint(),
};

const wasi = new WASI({ version: "preview1" });
const program = await readFile(process.argv[2]);
const imports = { wasi_snapshot_preview1: wasi.wasiImport, harness };
const { instance } = await WebAssembly.instantiate(program, imports);
wasi.start(instance);
