// Writes each text of a JSON file as a PDF, with pdfkit's own `text()`, in the font that our PDFs embed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

const [textsPath, outFolder] = process.argv.slice(2);
const font = readFileSync(
  new URL(import.meta.resolve('@expo-google-fonts/tinos/400Regular/Tinos_400Regular.ttf')),
);
for (const [index, paragraphs] of JSON.parse(readFileSync(textsPath, 'utf8')).entries()) {
  const pdf = new PDFDocument({ size: 'A4', font }).fontSize(11);
  for (const paragraph of paragraphs) pdf.text(paragraph, { paragraphGap: 8, lineGap: 1.35 });
  pdf.end();
  writeFileSync(join(outFolder, `${index}.pdf`), await buffer(pdf));
}
