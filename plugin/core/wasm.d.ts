/** The bundler inlines the file deflated, in pieces of base64 that are each quick to unpack. */
declare module "*.wasm" {
  const packed: { size: number; pieces: (() => string)[] };
  export default packed;
}
