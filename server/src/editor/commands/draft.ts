import { draftDocument } from '../../pipelines/draft';
import { Refusal } from '../../text/refusal';
import { counted } from '../../text/wording';
import { draftContextOf } from '../drafting';
import type { Command } from './command';

const TITLE = 'Draft the document';

export const draftAll: Command = {
  id: 'umr.draftDocument',
  offer: (cursor) => ({
    title: TITLE,
    async run(ui) {
      const { document } = cursor;
      const { edits, unsure, refused } = await ui.withProgress('Drafting', async (progress) =>
        draftDocument(document, await draftContextOf(cursor, 'bulk'), (done, total) => progress.report(done, total)),
      );
      // A sentence that the user has begun on in the meantime is theirs.
      const current = new Map([...edits].filter(([block]) => document.has(block)));
      if (!current.size) throw new Refusal(refused[0]?.reason ?? 'There is no empty sentence left to draft.');
      await ui.apply(TITLE, current);
      const left = refused[0] ? ` Left ${refused.length} empty. ${refused[0].name}: ${refused[0].reason}` : '';
      ui.tell(`Drafted ${counted(current.size, 'sentence')}, with ${counted(unsure, 'decision')} to review.${left}`);
    },
  }),
};
