import { sentenceSpan } from '../../checks/places';
import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import { sentenceLabel } from '../../document/summary';
import { describeUnaccepted, exportDocument, unacceptedBlocks } from '../../pipelines/export';
import { counted } from '../../text/wording';
import type { Ui } from '../ui';
import type { Command } from './command';

const MOST_LISTED = 200;

export const exportFinished: Command = {
  id: 'umr.export',
  needs: 'Only UMR can be exported. Convert this file first.',
  offer: ({ document }) =>
    document.dialect === 'umr' ? { title: 'Export a finished copy', run: (ui) => run(document, ui) } : undefined,
};

async function run(document: Document, ui: Ui): Promise<void> {
  const unaccepted = unacceptedBlocks(document);
  const block = unaccepted.length ? await pickUnaccepted(unaccepted, ui) : undefined;
  if (block) return ui.reveal({ block, span: sentenceSpan(block.sentence) });
  const { text, faults } = exportDocument(document);
  await ui.show(text, 'umr');
  if (faults.length) ui.tell(`The copy has ${counted(faults.length, 'fault')} to mend, beginning with ${faults[0]}`);
}

/** Nothing if the user wants them exported as they are. */
function pickUnaccepted(blocks: readonly Block[], ui: Ui): Promise<Block | undefined> {
  return ui.pick(describeUnaccepted(blocks), [
    ...blocks
      .slice(0, MOST_LISTED)
      .map((block) => ({ value: block, label: `Go to ${sentenceLabel(block)}`, description: block.sentence.text })),
    { value: undefined, label: 'Export the drafts too', description: 'nothing will mark them as unreviewed' },
  ]);
}
