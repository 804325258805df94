/** Counts compilations, and lets a test refuse one, or ruin the first instance for good, as a trap may. */
export function watchWasm() {
  const watch = { compilations: 0, isRuined: false, isShortOfMemory: false };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (bytes, imports) => {
    watch.compilations++;
    if (watch.isShortOfMemory) throw new Error("Out of executable memory");
    const { module, instance } = await instantiate(bytes, imports);
    const engine_start = (...details) => {
      if (watch.isRuined) throw new WebAssembly.RuntimeError("unreachable");
      return instance.exports.engine_start(...details);
    };
    return { module, instance: { exports: { ...instance.exports, engine_start } } };
  };
  return watch;
}
