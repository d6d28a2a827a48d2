// Tells where a line may break, by the Unicode line breaking algorithm (UAX #14).

import { LineBreaker } from 'linebreak';
import { codeUnitAt } from '../../../base/code-units.js';

/** Matches at a break that the present UAX #14 allows, but not the older editions and own rules of office suites. */
const DISPUTED_BREAK = /(?<=["'\p{Pi}\p{Pf}] )[\p{Ps}¡¿]|(?<= )[.,:;\\\p{M}]/uy;

/** No rule of UAX #14 looks further than this many characters, unless a letter has a heap of accents. */
const CONTEXT_LENGTH = 12;

/** Whether UAX #14 allows a break before the character at `position`. */
export function isBreakOpportunity(text: string, position: number): boolean {
  const start = Math.max(0, position - CONTEXT_LENGTH);
  const breaker = new LineBreaker(text.slice(start, position + CONTEXT_LENGTH));
  let next = breaker.nextBreak();
  while (next && start + next.position < position) next = breaker.nextBreak();
  return next?.position === position - start;
}

/** Whether every renderer may break a line between a space and the character after it, which is at `position`. */
export function canBreakAfterSpace(text: string, position: number): boolean {
  // Nearly every space stands between plain words, and needs no look-up.
  const beforeSpace = position - 2;
  const followsPlainWord =
    isAsciiLetterOrDigit(codeUnitAt(text, beforeSpace)) || /^[.,;:]$/.test(text.charAt(beforeSpace));
  if (followsPlainWord && isAsciiLetterOrDigit(codeUnitAt(text, position))) return true;
  DISPUTED_BREAK.lastIndex = position;
  return isBreakOpportunity(text, position) && !DISPUTED_BREAK.test(text);
}

/** Tests a character code against 0 to 9, A to Z and a to z. */
function isAsciiLetterOrDigit(code: number): boolean {
  return (code >= 48 && code <= 57) || (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}
