/** pioche.wasm, gzipped and in base64. `make js` writes the module. */
declare const gzippedBase64: string;
export default gzippedBase64;
