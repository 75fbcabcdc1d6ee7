import type { Node } from '../graph/sentence';
import { listAsUnaligned } from '../rewrite/alignment';
import { addBranches } from '../rewrite/branches';
import { variableMaker } from '../rewrite/variables';
import type { Conversion } from './conversion';

/** Hangs a new node that no word stands for, and gives it. */
export function addWordless(conversion: Conversion, { variable: parent }: Node, role: string, concept: string): Node {
  const { sentence } = conversion;
  const variable = variableMaker(sentence)(concept);
  conversion.apply([
    addBranches(sentence, conversion.node(parent), [[role, { variable, concept }]]),
    ...listAsUnaligned(sentence, [variable]),
  ]);
  conversion.align(conversion.node(variable), []);
  return conversion.node(variable);
}
