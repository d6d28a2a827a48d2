// Pieces → chunks: the stretches of text between the spaces where every renderer may break a line.
import { LineBreaker } from 'linebreak';
import { sum } from '../model/numbers.js';
import { CLUSTER, joined, pieceOf, widest } from './collect.js';
import type { Piece } from './placed.js';

export interface Chunk {
  pieces: Piece[];
  width: number;
  italic: boolean;
  /** The space that follows, if one does. */
  space?: Piece;
  /** Whether a line break follows. */
  broken: boolean;
}

function chunkOf(pieces: Piece[], after?: Piece): Chunk {
  return {
    pieces,
    width: sum(pieces.map(widest)),
    italic: pieces.some((piece) => piece.look.italic),
    space: after?.text === ' ' ? after : undefined,
    broken: after?.text === '\n',
  };
}

/** Breaks that the present UAX #14 allows and that office suites, with older editions and rules of their own, do not. */
const DISPUTED = /(?<=["'\p{Pi}\p{Pf}] )[\p{Ps}¡¿]|(?<= )[.,:;\\\p{M}]/uy;
const LETTER_OR_DIGIT = /[A-Za-z0-9]/;

function breakPositions(text: string): Set<number> {
  const positions = new Set<number>();
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) positions.add(next.position);
  return positions;
}

export function chunksOf(pieces: Piece[]): Chunk[] {
  const text = pieces.map((piece) => piece.text).join('');
  let allowed: Set<number> | undefined;
  const mayBreakAt = (position: number) => {
    // Nearly every space stands between plain words, and needs no look-up.
    if (LETTER_OR_DIGIT.test(text.charAt(position)) && /[A-Za-z0-9.,;:]/.test(text.charAt(position - 2)))
      return true;
    allowed ??= breakPositions(text);
    DISPUTED.lastIndex = position;
    return allowed.has(position) && !DISPUTED.test(text);
  };
  const chunks: Chunk[] = [];
  let start = 0;
  let position = 0;
  pieces.forEach((piece, index) => {
    position += piece.text.length;
    if (piece.text !== '\n' && !(piece.text === ' ' && mayBreakAt(position))) return;
    chunks.push(chunkOf(pieces.slice(start, index), piece));
    start = index + 1;
  });
  if (start < pieces.length) chunks.push(chunkOf(pieces.slice(start)));
  return chunks;
}

/** Cuts a chunk that is wider than a line, with line breaks: after a separator where one is near the end. */
export function cut(chunk: Chunk, room: number): Chunk[] {
  const clusters = chunk.pieces.flatMap(({ text, look }) =>
    (text.match(CLUSTER) ?? []).map((each) => pieceOf(each, look)),
  );
  const parts: Chunk[] = [];
  for (let start = 0; start < clusters.length; ) {
    let end = start;
    let separator = 0;
    for (let width = 0; end < clusters.length; end++) {
      const cluster = clusters[end] as Piece;
      width += widest(cluster);
      if (width > room && end > start) break;
      if (width > room / 2 && /[ /.,;&=_-]/.test(cluster.text)) separator = end + 1;
    }
    if (end < clusters.length && separator > 0) end = separator;
    const part = clusters.slice(start, end);
    while (/^\s$/.test(part.at(-1)?.text ?? '')) part.pop();
    parts.push({ ...chunkOf(joined(part)), broken: true });
    for (start = end; /^\s$/.test(clusters[start]?.text ?? ''); ) start++;
  }
  return parts.with(-1, { ...(parts.at(-1) as Chunk), space: chunk.space, broken: chunk.broken });
}
