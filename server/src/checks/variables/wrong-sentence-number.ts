import { numberIn } from '../../document/summary';
import type { Check } from '../check';
import { listed } from '../../text/wording';
import { renumbered } from './renaming';

export const wrongSentenceNumber: Check = {
  code: 'wrong-sentence-number',
  summary: 'A variable has the number of another sentence.',
  reason: 'It was probably pasted from there, and it may clash with a variable of that sentence.',
  level: 'warning',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Renames it throughout the sentence, unless other sentences refer to it.',
  example: {
    wrong: '# :: snt3\n(s3b / bark-01 :ARG0 (s2d / dog))',
    right: '# :: snt3\n(s3b / bark-01 :ARG0 (s3d / dog))',
  },
  inSentence({ sentence, document }, report) {
    const { number } = sentence;
    if (number === undefined) return;
    const prefix = `s${number}`;
    const nodes = sentence.nodes.filter(({ variable }) => (numberIn(variable) ?? number) !== number);
    if (!nodes.length) return;
    const names = listed(nodes.map(({ variable }) => variable));
    report(nodes[0]!.tree.variable!, `This is sentence ${number}, so ${names} should begin with ${prefix}.`, {
      fixes: () => renumbered(sentence, nodes, document),
    });
  },
};
