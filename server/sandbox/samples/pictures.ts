// Flat drawings on a 96 × 96 grid. In each, `A` stands for the main colour and `B` for the dark one.
const DRAWINGS = {
  cup: '<path d="M62 46h5a8 8 0 0 1 0 16h-7" fill="none" stroke="A" stroke-width="4"/><path d="M27 40h37v17a15 15 0 0 1-15 15h-7a15 15 0 0 1-15-15z" fill="A"/><ellipse cx="45.5" cy="40" rx="18.5" ry="4.5" fill="B" stroke="#fff" stroke-width="2"/><path d="M22 74h48" stroke="B" stroke-width="4"/><path d="M40 30c-4-4 3-6 0-11M51 30c-4-4 3-6 0-11" fill="none" stroke="#fff" stroke-width="3"/>',
  tea: '<path d="M50 36l4-18 9-2" fill="none" stroke="B" stroke-width="4"/><path d="M31 34h34l-4 40q0 4-4 4H39q-4 0-4-4z" fill="#fff"/><path d="M32.2 45q8-4 16 0t15.6 0L61 74q0 4-4 4H39q-4 0-4-4z" fill="A"/><path d="M29 33h38" stroke="B" stroke-width="4"/><path d="M41 72h0M48 73h0M55 72h0M44 66h0M52 65h0" stroke="B" stroke-width="5"/>',
  bowl: '<path d="M52 42l20-22M58 43l20-18" stroke="B" stroke-width="3"/><path d="M26 48a13 13 0 0 1 20-9 14 14 0 0 1 24 9z" fill="#fff"/><path d="M34 43h0M56 41h0M44 44h0" stroke="#3fa66b" stroke-width="5"/><rect x="38" y="70" width="20" height="8" rx="2" fill="B"/><path d="M20 48h56a28 26 0 0 1-56 0" fill="A"/><path d="M30 57h36" stroke="#fff" stroke-width="2" stroke-dasharray="1 6"/>',
  bag: '<path d="M29 35h38l4 38q0 5-5 5H30q-5 0-5-5z" fill="A"/><path d="M38 42V30a10 10 0 0 1 20 0v12" fill="none" stroke="B" stroke-width="4"/><path d="M40 60q8 9 16 0" fill="none" stroke="#fff" stroke-width="3"/>',
  bottle:
    '<rect x="42" y="22" width="12" height="16" rx="2" fill="B"/><path d="M44 21h17" stroke="B" stroke-width="5"/><rect x="32" y="35" width="32" height="43" rx="9" fill="A"/><rect x="38" y="47" width="20" height="20" rx="4" fill="#fff"/><path d="M48 51q8 10 0 12-8-2 0-12" fill="B"/><path d="M73 34v8m-4-4h8M23 52v6m-3-3h6" stroke="#fff" stroke-width="2"/>',
  ticket:
    '<g transform="rotate(-12 48 48)"><path d="M23 31h50q4 0 4 4v8a6 6 0 0 0 0 12v8q0 4-4 4H23q-4 0-4-4v-8a6 6 0 0 0 0-12v-8q0-4 4-4" fill="A"/><path d="M62 36v27" stroke="B" stroke-width="2" stroke-dasharray="2 4"/><path d="M43 39l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z" fill="#fff"/></g>',
  case: '<path d="M41 33V20h14v13M38 76v3M58 76v3" fill="none" stroke="B" stroke-width="4"/><rect x="29" y="31" width="38" height="45" rx="8" fill="A"/><path d="M39 41v25M48 41v25M57 41v25" stroke="#fff" stroke-width="3"/>',
  router:
    '<path d="M27 56V40M69 56V40M29 73v2M67 73v2" stroke="B" stroke-width="4"/><rect x="19" y="54" width="58" height="19" rx="6" fill="A"/><path d="M29 64h0M37 64h0M56 64h11" stroke="#fff" stroke-width="4"/><path d="M34 31a20 20 0 0 1 28 0M40 38a11 11 0 0 1 16 0M48 45h0" fill="none" stroke="A" stroke-width="4"/>',
  laptop:
    '<rect x="23" y="27" width="50" height="37" rx="4" fill="B"/><rect x="27" y="31" width="42" height="29" rx="1" fill="A"/><path d="M40 46l6 6 11-12" fill="none" stroke="#fff" stroke-width="4"/><path d="M16 64h64q0 7-7 7H23q-7 0-7-7" fill="#fff"/>',
  house:
    '<path d="M27 46l21-18 21 18v27q0 3-3 3H30q-3 0-3-3z" fill="#fff"/><path d="M21 48l27-24 27 24" fill="none" stroke="B" stroke-width="5"/><path d="M41 76V60a7 7 0 0 1 14 0v16z" fill="A"/><circle cx="48" cy="43" r="4" fill="A"/><path d="M74 21v10m-5-5h10" stroke="A" stroke-width="3"/>',
  book: '<rect x="26" y="22" width="38" height="53" rx="5" fill="A"/><path d="M31 22h3v53h-3q-5 0-5-5V27q0-5 5-5" fill="B"/><rect x="40" y="33" width="18" height="12" rx="2" fill="#fff"/><path d="M69 33h7v34l-3.5 8-3.5-8z" fill="#f5b63a"/><path d="M69 33v-3a3.5 3.5 0 0 1 7 0v3z" fill="B"/>',
  tv: '<rect x="18" y="26" width="60" height="41" rx="5" fill="B"/><rect x="22" y="30" width="52" height="33" rx="2" fill="A"/><path d="M43 38l14 8.5L43 55z" fill="#fff"/><path d="M36 74h24" stroke="B" stroke-width="4"/>',
  pad: '<path d="M33 33h30q11 0 14 14l2 14q0 14-12 7l-8-7H37l-8 7q-12 7-12-7l2-14q3-14 14-14" fill="A"/><path d="M34 41v12m-6-6h12" stroke="#fff" stroke-width="4"/><path d="M60 50h0M67 44h0" stroke="B" stroke-width="6"/>',
};

/** The ground, the main colour and the dark one. */
const PALETTES = {
  brown: ['#f3e2cf', '#c98a52', '#5d3a22'],
  green: ['#d9f0df', '#4db87c', '#1c5c3c'],
  orange: ['#ffe5cc', '#f58a3c', '#7f3a12'],
  blue: ['#dde5ff', '#5b7cfa', '#22306e'],
  pink: ['#ffdfe8', '#f2709a', '#7d2447'],
  violet: ['#e9dffd', '#956df0', '#3c2580'],
} as const;

export type Drawing = keyof typeof DRAWINGS;
export type Palette = keyof typeof PALETTES;

export function samplePicture(drawing: Drawing, palette: Palette): string {
  const [ground, main, dark] = PALETTES[palette];
  const shapes = DRAWINGS[drawing].replaceAll('"A"', `"${main}"`).replaceAll('"B"', `"${dark}"`);
  const backdrop = `<path d="M-16 0h128v96H-16z" fill="${ground}"/><circle cx="48" cy="48" r="38" fill="${main}" opacity=".14"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 0 128 96" stroke-linecap="round" stroke-linejoin="round">${backdrop}${shapes}</svg>`;
  return `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#<>]/g, encodeURIComponent)}`;
}
