// The build gathers the style sheets that a page's script imports.
declare module '*.css';

// Imported `with { type: 'bytes' }`.
declare module '*.woff2' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
