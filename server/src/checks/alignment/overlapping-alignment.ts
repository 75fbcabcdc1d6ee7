import { alignedWords } from '../../graph/nodes';
import type { AlignmentLine } from '../../syntax/tree';
import type { Check } from '../check';
import { withAlignment } from '../examples';

export const overlappingAlignment: Check = {
  code: 'overlapping-alignment',
  summary: 'A word is aligned to several nodes.',
  reason: 'Some projects give each word to one node. As in the validator, this is off until a project turns it on.',
  level: 'off',
  dialect: 'umr',
  needsSoundGraph: true,
  example: { wrong: withAlignment('s1b: 1-2', 's1d: 1-1'), right: withAlignment('s1b: 2-2', 's1d: 1-1') },
  inSentence({ sentence }, report) {
    const owners = new Map<number, AlignmentLine>();
    for (const node of sentence.variables.values()) {
      const line = sentence.alignments.get(node.variable);
      if (!line) continue;
      const words = alignedWords(sentence, node);
      const shared = words.find((word) => owners.has(word));
      if (shared !== undefined) {
        const other = owners.get(shared)!;
        report(line.value, `"${sentence.words[shared]}" is also aligned to ${other.variable.text}.`, {
          related: [{ span: other, message: 'The other line' }],
        });
      }
      for (const word of words) if (!owners.has(word)) owners.set(word, line);
    }
  },
};
