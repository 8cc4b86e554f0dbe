/** The address of a WebAssembly module, which the bundler names by its hash. */
declare module "*.wasm" {
  const address: string;
  export default address;
}

/** The address of a style sheet that the first screen does not wait for. See ui/useSheet.ts. */
declare module "*.lazy.css" {
  const address: string;
  export default address;
}
