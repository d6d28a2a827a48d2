// Unicode has second codes for some characters, which only say how the character is drawn. The scorer takes them for the
// ordinary ones. It does not use all of NFKC, which would also pass a radical for the Han character that it looks like.

/** Matches Latin ligatures, Hebrew letters with points, Arabic letters in one of their joining shapes, and half-width kana. */
const LETTER_FORM = /[\ufb00-\ufb06\ufb1d-\ufdc7\ufdf2\ufe70-\ufefc\uff61-\uff9f]/g;
/** Matches the full-width forms of ASCII and of the currency signs. */
const FULL_WIDTH_FORM = /[\uff01-\uff5e\uffe0\uffe1\uffe5\uffe6]/g;
/** The form of an Arabic vowel mark is spelt out with a space or a kashida to carry it, which the text does not have. */
const CARRIER = /^[ \u0640]/;
/** Matches the marks, embeddings, overrides and isolates of the bidirectional algorithm. */
const DIRECTION_MARK = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Matches a radical. It looks like a Han character, but no search for that character finds it. */
export const HAN_RADICAL = /[\u2e80-\u2fd5]/;

/** Each character stays one code unit, so offsets into the text still hold. */
export function foldFullWidth(text: string): string {
  // This is called for many short texts, and a search is much quicker than a replacement that finds nothing.
  if (text.search(FULL_WIDTH_FORM) < 0) return text;
  return text.replace(FULL_WIDTH_FORM, (form) => form.normalize('NFKC'));
}

export function foldPresentationForms(text: string): string {
  return foldFullWidth(text).replace(LETTER_FORM, (form) => form.normalize('NFKC').replace(CARRIER, ''));
}

/** Tools put these round right-to-left text to control how it is displayed. They are no part of the text. */
export function removeDirectionMarks(text: string): string {
  return text.replace(DIRECTION_MARK, '');
}
