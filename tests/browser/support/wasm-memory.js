/** Runs in the page before its scripts, and leaves the engine's memory in window.wasmMemory. */
export function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    window.wasmMemory = Object.values((made.instance ?? made).exports).find((part) => part.buffer);
    return made;
  };
}
