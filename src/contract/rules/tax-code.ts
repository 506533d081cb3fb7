const WEIGHTS = [31, 29, 23, 19, 17, 13, 7, 5, 3];

export const STRAY_IN_TAX_CODE = /[^\d-]/u;

/** Ten digits, a branch's thirteen (`-001` too), or a person's twelve. */
export const isTaxCode = (value: string) => /^\d{10}(\d{2}|-?\d{3})?$/.test(value);

/** The tenth digit follows from the nine before it. A person's code is their citizen ID, which has no such digit. */
export function hasWrongCheckDigit(code: string): boolean {
  const sum = WEIGHTS.reduce((total, weight, index) => total + weight * Number(code[index]), 0);
  return code.length !== 12 && 10 - (sum % 11) !== Number(code[9]);
}
