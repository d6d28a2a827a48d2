// Each document as plain text, line for line. This is an answer to which `score` gives full marks.
import type { ExportFormat } from '../export-format.js';
import { selectContent, toPlainText } from '../plain-text.js';

export const text: ExportFormat = {
  fileFormats: ['docx', 'odt', 'pdf'],
  needs: 'text',
  async *exportFile(file, { tally }) {
    const elements = selectContent(await file.truth(), tally.leaveOut);
    for (const element of elements) if (element.text) tally.keep(element.kind);
    yield { path: `${file.stem}.txt`, data: toPlainText(elements) };
  },
};
