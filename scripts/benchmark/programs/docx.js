// Writes each text of a JSON file as a DOCX of plain paragraphs, with the docx library.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, Packer, Paragraph } from 'docx';

const [textsPath, outFolder] = process.argv.slice(2);
for (const [index, paragraphs] of JSON.parse(readFileSync(textsPath, 'utf8')).entries()) {
  const document = new Document({ sections: [{ children: paragraphs.map((text) => new Paragraph(text)) }] });
  writeFileSync(join(outFolder, `${index}.docx`), await Packer.toBuffer(document));
}
