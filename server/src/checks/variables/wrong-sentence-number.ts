import { numberIn } from '../../document/summary';
import { intendedNumber } from '../../rewrite/reordering';
import { replace } from '../../text/edits';
import { review, type Check } from '../check';
import { listed } from '../../text/wording';
import { isMistyped } from './mismatches';
import { renumbered } from './renaming';

export const wrongSentenceNumber: Check = {
  code: 'wrong-sentence-number',
  summary: 'A variable has the number of another sentence.',
  reason: 'It was probably pasted from there, and it may clash with a variable of that sentence.',
  level: 'warning',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Renames it throughout the sentence, unless other sentences refer to it, or mends the sentence number.',
  example: {
    wrong: '# :: snt3\n(s3b / bark-01 :ARG0 (s2d / dog))',
    right: '# :: snt3\n(s3b / bark-01 :ARG0 (s3d / dog))',
  },
  inSentence({ sentence, document, block }, report) {
    const { number } = sentence;
    if (number === undefined) return;
    const prefix = `s${number}`;
    const nodes = sentence.nodes.filter(
      (node) => (numberIn(node.variable) ?? number) !== number && !isMistyped(sentence, node),
    );
    if (!nodes.length) return;
    const names = listed(nodes.map(({ variable }) => variable));
    report(nodes[0]!.tree.variable!, `This is sentence ${number}, so ${names} should begin with ${prefix}.`, {
      fixes: () => {
        const intended = intendedNumber(document, block);
        const line =
          intended === undefined
            ? []
            : [review(`Make this sentence ${intended}`, replace(sentence.syntax.header.number!, `${intended}`))];
        return [...line, ...renumbered(sentence, nodes, document)];
      },
    });
  },
};
