import type { Block } from '../../document/block';
import { numberIn, summaryOf, UMR_VARIABLE } from '../../document/summary';
import { isWithin } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { listAsUnaligned } from '../../rewrite/alignment';
import type { Change } from '../../rewrite/change';
import { renameVariables, variableMaker } from '../../rewrite/variables';
import { replace } from '../../text/edits';
import type { Span } from '../../text/span';
import { review, type Check } from '../check';
import { isMistyped } from './mismatches';

export const nonUniqueNodeId: Check = {
  code: 'non-unique-node-id',
  summary: 'A variable is defined twice.',
  reason: 'A reference to it could mean either node. In UMR this holds for the whole file.',
  level: 'error',
  fix: 'Gives the second a new variable or, if the concepts match, makes it a reference to the first.',
  example: {
    wrong: '(s1f / feed-01 :ARG0 (s1g / girl) :ARG2 (s1g / goat))',
    right: '(s1f / feed-01 :ARG0 (s1g / girl) :ARG2 (s1g2 / goat))',
  },
  inSentence({ sentence }, report) {
    if (sentence.nodes.length === sentence.variables.size) return;
    for (const node of sentence.nodes) {
      const first = sentence.variables.get(node.variable);
      if (!first || first === node || isMistyped(sentence, node) || isMistyped(sentence, first)) continue;
      report(node.tree.variable!, `${node.variable} is already the variable of "${first.concept}".`, {
        related: [{ span: first.tree.variable!, message: 'The first definition' }],
        fixes: () => [...asReference(first, node), renamed(sentence, node)],
      });
    }
  },
  acrossSentences({ block, index }, report) {
    const { irregular, number } = summaryOf(block);
    // A repeated sentence number repeats every variable, and has its own message.
    if (number !== undefined && index.labelled.next(number, block, -1)) return;
    for (const variable of irregular) {
      // AMR's variables, in a file that is being converted, belong to their own graph.
      if (!UMR_VARIABLE.test(variable)) continue;
      const owner = ownerOf(variable, index.defining(variable));
      if (owner === block) continue;
      const { sentence } = block;
      if (isMistyped(sentence, sentence.variables.get(variable))) continue;
      report(definitionSpan(block, variable), `${variable} is also defined in another sentence.`, {
        related: [{ block: owner, span: definitionSpan(owner, variable), message: 'The other definition' }],
        fixes: () => {
          const fresh = variableMaker(sentence)(sentence.variables.get(variable)!.concept);
          return [
            review(`Rename to ${fresh}`, ...renameVariables(sentence, (old) => (old === variable ? fresh : undefined))),
          ];
        },
      });
    }
  },
};

/** The sentence whose number the variable has, or else the first. */
function ownerOf(variable: string, definers: readonly Block[]): Block {
  const number = numberIn(variable);
  return definers.find((block) => summaryOf(block).number === number) ?? definers[0]!;
}

function definitionSpan(block: Block, variable: string): Span {
  return block.sentence.variables.get(variable)!.tree.variable!;
}

function asReference(first: Node, second: Node): Change[] {
  if (first.concept !== second.concept || second.edges.length || !second.parent || isWithin(first, second)) return [];
  return [review(`Refer to the first ${first.variable}`, replace(second.tree, first.variable))];
}

function renamed(sentence: Sentence, node: Node): Change {
  const fresh = variableMaker(sentence)(node.concept);
  return review(`Rename to ${fresh}`, replace(node.tree.variable!, fresh), ...listAsUnaligned(sentence, [fresh]));
}
