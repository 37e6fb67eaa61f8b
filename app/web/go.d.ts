/** Go's own loader, which wasm_exec.js defines. */
declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(program: WebAssembly.Instance): Promise<void>;
}
