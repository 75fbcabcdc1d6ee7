import { UMR_VARIABLE } from '../../document/summary';
import type { Check } from '../check';
import { listed } from '../../text/wording';
import { isMistyped } from './mismatches';
import { renumbered } from './renaming';

export const invalidVariable: Check = {
  code: 'invalid-variable',
  summary: 'A variable is not "s", the sentence number, letters and an optional number.',
  reason: 'That form keeps variables apart across the file.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Renames them throughout the sentence.',
  covers: { 'missing-variable': 'A variable of the wrong form is there, so it is not called missing.' },
  example: { wrong: '# :: snt3\n(b / bark-01 :ARG0 (d / dog))', right: '# :: snt3\n(s3b / bark-01 :ARG0 (s3d / dog))' },
  inSentence({ sentence, document }, report) {
    const nodes = sentence.nodes.filter((node) => !UMR_VARIABLE.test(node.variable) && !isMistyped(sentence, node));
    if (!nodes.length) return;
    const names = listed(nodes.map(({ variable }) => variable));
    report(
      nodes[0]!.tree.variable!,
      `A UMR variable has the form of s${sentence.number ?? 1}d or s${sentence.number ?? 1}d2, unlike ${names}.`,
      {
        fixes: () => renumbered(sentence, nodes, document),
      },
    );
  },
};
