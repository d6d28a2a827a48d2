import type { Layout } from '../layout/placed.js';

export interface EmbeddedCut {
  bold: boolean;
  italic: boolean;
  bytes: Uint8Array;
}

/** The families that a flowing file names, each with the cuts that it has to embed: those of the user's own fonts. */
export function familiesOf({ faces }: Layout): Map<string, EmbeddedCut[]> {
  const families = new Map<string, EmbeddedCut[]>();
  for (const { family, bold, italic, own } of faces.map((face) => face.info)) {
    const cuts = families.get(family) ?? [];
    if (own) cuts.push({ bold, italic, bytes: own.bytes });
    families.set(
      family,
      cuts.sort((a, b) => Number(a.italic) - Number(b.italic) || Number(a.bold) - Number(b.bold)),
    );
  }
  return families;
}
