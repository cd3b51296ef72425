// What the build gives a page's script.
declare module '*.css';

/** The code of the catalogue that stands in for the English one in this bundle. */
declare const CATALOGUE: string;
declare const CATALOGUES: string[];
