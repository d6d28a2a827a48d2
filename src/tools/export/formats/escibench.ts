// eSciBench's flat folder: each PDF, and its gold beside it.

import { ARTICLE_LABELS } from '../../../protocols/escibench/article.js';
import { createArticleGold } from '../../../protocols/escibench/gold.js';
import { articleSchema } from '../../../protocols/escibench/gold-schema.js';
import type { ExportFormat } from '../export-format.js';

export const escibench: ExportFormat = {
  fileFormats: ['pdf'],
  needs: 'title, heading, table or anything else that eSciBench labels',
  async *exportFile(file, { tally }) {
    const gold = createArticleGold(await file.truth(), tally.leaveOut);
    const { labels } = articleSchema.parse(gold);
    for (const label of ARTICLE_LABELS) tally.keep(label, labels[label].length);
    yield { path: `${file.stem}.pdf`, data: await file.bytes() };
    yield { path: `${file.stem}.json`, data: `${JSON.stringify(gold, null, 2)}\n` };
  },
};
