// Stands in for the fonts and the compressor that pdf-lib imports, which imposing never calls.
export const FontNames = {};
export default {};
