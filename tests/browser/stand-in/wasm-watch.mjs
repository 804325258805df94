/** Counts compilations, and lets a test ruin the first instance for good, as a trap may. */
export function watchWasm() {
  const watch = { compilations: 0, isRuined: false };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (bytes, imports) => {
    watch.compilations++;
    const { module, instance } = await instantiate(bytes, imports);
    const engine_start = (...details) => {
      if (watch.isRuined) throw new WebAssembly.RuntimeError("unreachable");
      return instance.exports.engine_start(...details);
    };
    return { module, instance: { exports: { ...instance.exports, engine_start } } };
  };
  return watch;
}
