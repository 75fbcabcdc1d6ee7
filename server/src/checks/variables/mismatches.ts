import { distance } from 'fastest-levenshtein';
import { numberIn, UMR_VARIABLE } from '../../document/summary';
import type { Node, Sentence } from '../../graph/sentence';
import { freshVariable } from '../../rewrite/variables';
import { sharedBetweenChecks } from '../sharing';
import { isDangling, isForeign } from './references';

/** A node that nothing mentions, and a similar variable that is mentioned but has no node. One of the two is a slip. */
export interface Mismatch {
  readonly node: Node;
  readonly mentioned: string;
  /** Whether the sentence shows the slip to be in the node. If it does not, other sentences may. */
  readonly isInNode: boolean;
}

const MAX_DISTANCE = 2;
/** More undefined variables than this are not typing slips. */
const MAX_UNDEFINED = 10;
const NONE: readonly never[] = [];

export const mismatchesIn = sharedBetweenChecks(findMismatches);

export function isMistyped(sentence: Sentence, node: Node | undefined): boolean {
  return mismatchesIn(sentence).some((mismatch) => mismatch.node === node && mismatch.isInNode);
}

/** Whether the variable is undefined only because it is mistyped in its node. */
export function hasMistypedNode(sentence: Sentence, variable: string): boolean {
  return mismatchesIn(sentence).some(({ mentioned, isInNode }) => mentioned === variable && isInNode);
}

function findMismatches(sentence: Sentence): readonly Mismatch[] {
  // The alignment block would show a mistyped node.
  if (sentence.isAlignedInOrder || !sentence.isWellFormed) return NONE;
  const mentions = undefinedMentions(sentence);
  if (!mentions.length || new Set(mentions).size > MAX_UNDEFINED) return NONE;
  const spare = unmentionedNodes(sentence);
  const mismatches: Mismatch[] = [];
  for (const mentioned of new Set(mentions)) {
    const isListed = sentence.alignments.has(mentioned);
    const [best, rival] = [...spare]
      .map((node) => ({
        node,
        signs: signsOfSlip(sentence, node, mentioned),
        edits: distance(node.variable, mentioned),
      }))
      .filter(({ signs, edits }) => edits <= MAX_DISTANCE || (isListed && signs > 0))
      .sort((a, b) => b.signs - a.signs || a.edits - b.edits);
    if (
      !best ||
      (rival?.signs === best.signs && rival.edits === best.edits && rival.node.variable !== best.node.variable)
    )
      continue;
    if (!isListed && !best.signs) continue;
    spare.delete(best.node);
    const isInNode = best.signs > 0 || mentions.indexOf(mentioned) !== mentions.lastIndexOf(mentioned);
    mismatches.push({ node: best.node, mentioned, isInNode });
  }
  return mismatches;
}

function undefinedMentions(sentence: Sentence): string[] {
  const { variables, dialect } = sentence;
  const mentions: string[] = [];
  const note = (name: string): void => {
    if (variables.has(name) || isForeign(name, sentence) || name === sentence.syntax.document?.variable?.text) return;
    if (dialect === 'amr' || UMR_VARIABLE.test(name)) mentions.push(name);
  };
  for (const edge of sentence.edges) if (isDangling(edge)) note(edge.value!);
  for (const line of sentence.strayAlignments) note(sentence.nameOf(line.variable));
  for (const { source, target } of dialect === 'umr' ? sentence.relations : NONE) {
    note(source);
    note(target);
  }
  return mentions;
}

/** Later nodes first. Where two have one variable, the mentions may all be of the other. */
function unmentionedNodes({ nodes, variables, relations, alignments }: Sentence): Set<Node> {
  const related = new Set(relations.flatMap(({ source, target }) => [source, target]));
  const shared = new Set(nodes.filter((node) => variables.get(node.variable) !== node).map((node) => node.variable));
  const isSpare = ({ variable, references }: Node): boolean =>
    shared.has(variable) || !(references.length || related.has(variable) || alignments.has(variable));
  return new Set(nodes.filter(isSpare).reverse());
}

/** How many things speak against the node's variable and for the mentioned one. */
function signsOfSlip(sentence: Sentence, node: Node, mentioned: string): number {
  const { variable, concept } = node;
  const initial = freshVariable('', concept, new Set());
  const hasInitial = (name: string): boolean => name.replace(/^s?\d+/, '').startsWith(initial);
  // The first person is s1p, the second s1p2, and so on without a gap.
  const isNextInLine = (name: string): boolean => {
    const [, stem, count] = /^((?:s\d+)?\p{L})(\d*)$/u.exec(name) ?? [];
    return stem !== undefined && (Number(count) <= 2 || sentence.variables.has(`${stem}${Number(count) - 1}`));
  };
  const speaksFor = (fits: (name: string) => boolean): number => Number(fits(mentioned)) - Number(fits(variable));
  const isMalformed =
    sentence.dialect === 'umr' && !(UMR_VARIABLE.test(variable) && numberIn(variable) === numberIn(mentioned));
  const isShared =
    sentence.alignments.has(mentioned) &&
    sentence.variables.size < sentence.nodes.length &&
    sentence.alignments.has(variable);
  return Number(isMalformed) + Number(isShared) + Math.max(0, speaksFor(hasInitial) + speaksFor(isNextInLine));
}
