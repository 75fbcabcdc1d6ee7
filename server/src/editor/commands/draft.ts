import { draftDocument, whatWasDrafted } from '../../pipelines/draft';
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
      const blocks = [...document.blocks];
      const drafted = await ui.withProgress('Drafting', async (progress) =>
        draftDocument(document, await draftContextOf(cursor), (done, total) => progress.report(done, total)),
      );
      const { unsure, refused } = drafted;
      // A sentence that the user has begun on in the meantime is theirs, and no relation may lead into its draft.
      const graphs = new Map([...drafted.graphs].filter(([block]) => document.has(block)));
      const isIntact = blocks.every((block) => document.has(block));
      const edits = isIntact ? drafted.edits : graphs;
      const changed = isIntact ? '' : ' The file changed in the meantime, so run this again for the document graphs.';
      if (!edits.size)
        throw new Refusal(changed.trim() || (refused[0]?.reason ?? 'There is nothing empty left to draft.'));
      await ui.apply(TITLE, edits);
      const what = whatWasDrafted({ graphs, documentGraphs: isIntact ? drafted.documentGraphs : 0 });
      const doubts = isIntact ? `, with ${counted(unsure, 'decision')} to review` : '';
      const left = refused[0] ? ` Left ${refused.length} empty. ${refused[0].name}: ${refused[0].reason}` : '';
      ui.tell(`Drafted ${what}${doubts}.${left}${changed}`);
    },
  }),
};
