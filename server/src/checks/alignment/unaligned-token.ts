import { alignedWords } from '../../graph/nodes';
import type { Check } from '../check';
import { withAlignment } from '../examples';

export const unalignedToken: Check = {
  code: 'unaligned-token',
  summary: 'A word is aligned to no node.',
  reason: 'Some projects align every word but punctuation, with function words going to the node that they mark.',
  level: 'off',
  strictLevel: 'warning',
  dialect: 'umr',
  needsSoundGraph: true,
  example: { wrong: withAlignment('s1b: 2-2', 's1d: 0-0'), right: withAlignment('s1b: 2-2', 's1d: 1-1') },
  inSentence({ sentence }, report) {
    const isAligned = new Uint8Array(sentence.tokens.length);
    for (const node of sentence.nodes) for (const word of alignedWords(sentence, node)) isAligned[word] = 1;
    sentence.tokens.forEach((token, word) => {
      if (!isAligned[word] && !/^\p{P}+$/u.test(token.text)) report(token, `"${token.text}" is aligned to no node.`);
    });
  },
};
