/** The address of a WebAssembly module, which the bundler names by its hash. */
declare module "*.wasm" {
  const address: string;
  export default address;
}
