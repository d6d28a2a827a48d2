/** A TrueType collection that holds one font. */
export function collectionOf(font) {
  const header = Buffer.from('74746366000100000000000100000010', 'hex');
  const moved = Buffer.from(font);
  for (let table = 0; table < font.readUInt16BE(4); table++)
    moved.writeUInt32BE(font.readUInt32BE(20 + 16 * table) + header.length, 20 + 16 * table);
  return Buffer.concat([header, moved]);
}
