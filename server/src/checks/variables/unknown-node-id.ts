import type { Block } from '../../document/block';
import { summaryOf, UMR_VARIABLE } from '../../document/summary';
import type { Sentence } from '../../graph/sentence';
import { canDefineAt, canRearrange, defineBeforeUse } from '../../rewrite/move';
import { removeRelations } from '../../rewrite/relations';
import { KEYWORDS } from '../../schema/document-relations';
import { respelt } from '../../schema/spellings';
import type { Atom } from '../../syntax/tree';
import { reportStrayLine } from '../alignment/stray-lines';
import { review, type Check, type Report } from '../check';
import { closest, didYouMean, replacements } from '../suggestions';
import { hasMistypedNode, mismatchesIn } from './mismatches';
import { isBorneOut } from './mistyped-variable';
import { isDangling, isForeign, similarVariables } from './references';

export const unknownNodeId: Check = {
  code: 'unknown-node-id',
  summary: 'A graph, alignment line or relation mentions a variable that is not defined.',
  reason:
    'The node was misspelt, renamed or deleted. The strict profile also wants each node defined before it is mentioned.',
  level: 'error',
  fix: 'Offers similar variables, or removes the line or relation. Removing a line that aligns nothing is safe.',
  example: {
    wrong: '(s1w / wash-01 :ARG0 (s1c / cat) :ARG1 s1c2)',
    right: '(s1w / wash-01 :ARG0 (s1c / cat) :ARG1 s1c)',
  },
  inSentence({ sentence, strict }, report) {
    checkKeywords(sentence, strict, report);
    // A slip can hide a definition.
    if (!sentence.isWellFormed) return;
    checkReferences(sentence, strict, report);
    for (const line of sentence.strayAlignments) {
      const name = sentence.nameOf(line.variable);
      // A line that may be that of a mistyped node is judged with the other sentences.
      if (isForeign(name, sentence) || mismatchesIn(sentence).some(({ mentioned }) => mentioned === name)) continue;
      reportStrayLine(sentence, line, 'is not in the graph', report);
    }
  },
  acrossSentences({ block, index, strict }, report) {
    for (const mismatch of summaryOf(block).lost.length ? mismatchesIn(block.sentence) : []) {
      if (mismatch.isInNode || isBorneOut(mismatch, index)) continue;
      const { sentence } = block;
      reportStrayLine(sentence, sentence.alignments.get(mismatch.mentioned)!, 'is not in the graph', report);
    }
    for (const variable of summaryOf(block).outside) {
      if (index.definingBefore(variable, block) || index.isInConflict(variable)) continue;
      const isLater = index.defining(variable).length > 0;
      if (isLater ? !strict : !strict && index.isLost(variable)) continue;
      reportMentions(
        block,
        variable,
        isLater ? 'is not defined until a later sentence' : 'is not defined anywhere',
        report,
      );
    }
  },
};

function checkReferences(sentence: Sentence, strict: boolean, report: Report): void {
  for (const edge of sentence.edges) {
    const mention = edge.branch.target;
    if (mention?.kind !== 'atom') continue;
    if (isDangling(edge) && !isForeign(edge.value!, sentence)) {
      if (hasMistypedNode(sentence, edge.value!)) continue;
      const guesses = similarVariables(edge.value!, sentence).filter((guess) => guess !== edge.source.variable);
      report(mention, `No node of this graph has the variable ${edge.value}.`, {
        fixes: () => replacements(mention, guesses),
      });
    } else if (strict && sentence.dialect === 'umr' && edge.target && mention.start < edge.target.tree.start) {
      report(mention, `${mention.text} is used before it is defined.`, {
        related: [{ span: edge.target.tree.variable!, message: 'The definition' }],
        fixes: () =>
          canRearrange(sentence) && canDefineAt(edge)
            ? [review('Define each node at its first mention', ...defineBeforeUse(sentence))]
            : [],
      });
    }
  }
}

function checkKeywords(sentence: Sentence, strict: boolean, report: Report): void {
  const check = (name: string, atom: Atom): void => {
    if (sentence.variables.has(name) || UMR_VARIABLE.test(name)) return;
    const keyword = KEYWORDS.get(name) ?? KEYWORDS.get(respelt('keywords', name));
    if (keyword && !(strict && keyword.strict?.unknown)) return;
    // Conversations number their speakers, and a variable of AMR's kind may be that of any sentence.
    if (!strict && (/^author\d+$/.test(name) || (!sentence.isWellFormed && name.length < 6))) return;
    const guesses = keyword ? [] : closest(name, [...KEYWORDS.keys(), ...sentence.variables.keys()]);
    report(atom, `${name} is neither a variable nor a keyword such as author.${didYouMean(guesses)}`, {
      fixes: () => replacements(atom, guesses),
    });
  };
  for (const { source, target, triple } of sentence.relations) {
    check(source, triple.source!);
    check(target, triple.target!);
  }
}

function reportMentions({ sentence }: Block, variable: string, fault: string, report: Report): void {
  if ((!sentence.isWellFormed && !isForeign(variable, sentence)) || hasMistypedNode(sentence, variable)) return;
  for (const { triple } of sentence.relations) {
    for (const atom of [triple.source!, triple.target!].filter((end) => sentence.nameOf(end) === variable)) {
      report(atom, `${variable} ${fault}.`, {
        fixes: () => [
          ...replacements(atom, similarVariables(variable, sentence)),
          review(`Remove the relations of ${variable}`, ...removeRelations(sentence, new Set([variable]))),
        ],
      });
    }
  }
}
