import { summaryOf } from '../../document/summary';
import { joinSentences, splitSentence } from '../boundaries';
import { selectedWords, type Cursor } from '../cursor';
import type { Command } from './command';

const split: Command = {
  id: 'umr.splitSentence',
  menu: 'refactor',
  needs: 'On the Words line of a UMR sentence, put the cursor on the word that begins the next sentence.',
  isListed: ({ sentence }) => !sentence.top,
  offer(cursor) {
    const [position] = selectedWords(cursor);
    if (!position || !isNumberedUmr(cursor)) return undefined;
    const title = `Split the sentence before “${cursor.sentence.words[position]}”`;
    return { title, run: (ui) => ui.apply(title, splitSentence(cursor.document, cursor.block, position)) };
  },
};

const join: Command = {
  id: 'umr.joinSentences',
  menu: 'refactor',
  needs: 'Put the cursor in a UMR sentence that has another after it.',
  isListed: (cursor) => !cursor.sentence.top && selectedWords(cursor).includes(cursor.sentence.words.length - 1),
  offer(cursor) {
    const { document, block } = cursor;
    const next = document.blocks[block.index + 1];
    if (!next || summaryOf(next).number === undefined || !isNumberedUmr(cursor)) return undefined;
    const title = 'Join the next sentence to this one';
    return { title, run: (ui) => ui.apply(title, joinSentences(document, block, next)) };
  },
};

export const BOUNDARY_COMMANDS = [split, join];

function isNumberedUmr({ sentence }: Cursor): boolean {
  return sentence.dialect === 'umr' && sentence.number !== undefined;
}
