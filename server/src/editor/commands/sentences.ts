import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import { sentenceLabel, summaryOf } from '../../document/summary';
import { languageOf } from '../../language/identify';
import { counted } from '../../text/wording';
import type { Cursor } from '../cursor';
import { AmbiguousReference } from '../../rewrite/reordering';
import { deleteSentence, renumberSentences, swapSentences } from '../../rewrite/sentences';
import { planInsertion } from '../insertion';
import type { Ui } from '../ui';
import { BOUNDARY_COMMANDS } from './boundaries';
import type { Command } from './command';

const insertSentence: Command = {
  id: 'umr.insertSentence',
  offer: ({ document, block, checker }) => ({
    title: 'Insert a sentence',
    async run(ui) {
      const text = await ui.ask('The sentence to insert after this one');
      const language = await languageOf(
        [...document.blocks, { sentence: { text } }],
        checker.settings.project.language,
      );
      const insertion = planInsertion(document, block, text, language);
      await ui.apply('Insert a sentence', insertion.edits(insertion.text));
    },
  }),
};

const remove: Command = {
  id: 'umr.deleteSentence',
  needs: 'Put the cursor in a sentence.',
  offer({ document, block, sentence }) {
    if (!sentence.isSentence) return undefined;
    return {
      title: 'Delete the sentence',
      async run(ui) {
        const message = `Deleted ${sentenceLabel(block)}, its ${counted(sentence.nodes.length, 'node')} and all links to them. Undo brings it back.`;
        await ui.apply('Delete the sentence', deleteSentence(document, block));
        ui.tell(message);
      },
    };
  },
};

const renumber: Command = {
  id: 'umr.renumberSentences',
  offer: ({ document }) => ({ title: 'Renumber the sentences', run: (ui) => renumberAsking(document, ui, new Set()) }),
};

async function renumberAsking(document: Document, ui: Ui, preferred: Set<Block>): Promise<void> {
  try {
    await ui.apply('Renumber the sentences', renumberSentences(document, preferred));
  } catch (error) {
    if (!(error instanceof AmbiguousReference)) throw error;
    const { variable, from, definers } = error;
    const choices = definers.map((block) => ({
      value: block,
      label: `${sentenceLabel(block)} on line ${document.positionOf(block, 0).line + 1}`,
      description: block.sentence.text,
    }));
    const meant = await ui.pick(`Whose ${variable} does ${sentenceLabel(from)} refer to?`, choices);
    await renumberAsking(document, ui, preferred.add(meant));
  }
}

export const SENTENCE_COMMANDS = [
  insertSentence,
  remove,
  move('umr.moveSentenceUp', -1),
  move('umr.moveSentenceDown', 1),
  renumber,
  ...BOUNDARY_COMMANDS,
];

function move(id: Command['id'], step: 1 | -1): Command {
  return {
    id,
    needs: `There is no sentence ${step < 0 ? 'above' : 'below'} this one to change places with.`,
    offer(cursor) {
      const { document, block } = cursor;
      const other = neighbour(cursor, step);
      if (!other) return undefined;
      const [first, second] = step < 0 ? [other, block] : [block, other];
      return {
        title: 'Move the sentence',
        async run(ui) {
          const { index } = other;
          await ui.apply('Move the sentence', swapSentences(document, first, second));
          // The cursor follows its sentence, so that the command can be repeated.
          await ui.reveal({ block: document.blocks[index] ?? document.blocks[0]!, span: { start: 0, end: 0 } });
        },
      };
    },
  };
}

function neighbour({ document, block }: Cursor, step: number): Block | undefined {
  const other = document.blocks[block.index + step];
  return other && summaryOf(other).isSentence && summaryOf(block).isSentence ? other : undefined;
}
