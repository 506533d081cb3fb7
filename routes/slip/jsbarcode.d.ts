// The package types only its whole bundle, of which we take one part.
declare module 'jsbarcode/bin/barcodes/CODE128/index.js' {
  /** `data` has a digit for each module: 1 for black. */
  type Encoder = new (code: string, options: object) => { encode(): { data: string } };
  export const CODE128A: Encoder;
  export const CODE128B: Encoder;
}
