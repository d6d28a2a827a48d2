/** Where the fonts that predate Unicode have some common signs. No code stands here twice. */
export const SYMBOL_CODES = {
  Symbol: { '±': 0xb1, '°': 0xb0, '×': 0xb4, '≤': 0xa3, '≥': 0xb3, '≠': 0xb9, '≈': 0xbb, '→': 0xae, μ: 0x6d },
  Wingdings: { '▪': 0xa7, '☺': 0x4a, '✓': 0xfc },
};

/** Word adds this to such a code, which puts it in the private range. */
export const PRIVATE = 0xf000;
