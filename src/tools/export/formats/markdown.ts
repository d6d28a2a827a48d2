// Each document as one file of GitHub Flavored Markdown.
import type { ExportFormat } from '../export-format.js';
import { documentToMarkdown } from '../markdown/document.js';
import { selectContent } from '../plain-text.js';

export const markdown: ExportFormat = {
  fileFormats: ['docx', 'odt', 'pdf'],
  needs: 'text',
  async *exportFile(file, { tally }) {
    const elements = selectContent(await file.truth(), tally.leaveOut);
    for (const { kind } of elements) tally.keep(kind);
    yield { path: `${file.stem}.md`, data: documentToMarkdown(elements) };
  },
};
