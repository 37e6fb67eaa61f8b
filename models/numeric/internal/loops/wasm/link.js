// Joins a Go program that was built with the simd128 tag to the loops in this folder.

/**
 * Starts to load the loops at once, and returns the program, ready for Go's `run`.
 * @param {(name: string) => Promise<BufferSource>} read gives a module of this folder
 * @param {WebAssembly.Imports} goImports those of Go's own loader
 * @param {(imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} instantiate makes the program
 * @returns {Promise<WebAssembly.Instance>}
 */
export async function linkLoops(read, goImports, instantiate) {
  const [linksCode, plainCode, fusedCode] = await Promise.all(["links.wasm", "loops.wasm", "fused.wasm"].map(read));
  const links = (await WebAssembly.instantiate(linksCode)).instance.exports;
  const program = await instantiate({ ...goImports, loops: links });
  const fastest = WebAssembly.validate(fusedCode) ? fusedCode : plainCode;
  await WebAssembly.instantiate(fastest, { peel: { table: links.table, memory: program.exports.mem } });
  return program;
}
