import { Sentence, type Node } from '../../../graph/sentence';
import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import { adjectiveOf } from '../../senses/slots';
import type { Composer, ReadLink } from './composer';
import { comparativeOf } from './comparatives';
import { addBranch, draftNode, hasRole, type DraftNode } from './draft';
import { conceptName } from './words';

const templates = new Map<string, Node | undefined>();

function templateOf(text: string): Node | undefined {
  if (!templates.has(text)) templates.set(text, new Sentence(text, 'amr').top);
  return templates.get(text);
}

/** Puts two clauses in the places of V1 and V2 in a link's skeleton, and returns its top. */
export function fillSkeleton(composer: Composer, link: ReadLink, matrix: DraftNode, subordinate: DraftNode): DraftNode {
  const made = new Map<Node, DraftNode | undefined>();
  // The connective is aligned to the first concept that the skeleton adds.
  let unaligned = connectiveWords(link);

  const comparison = (
    words: readonly Word[],
    predicate: Word,
    clause: DraftNode,
    part: string,
  ): DraftNode | undefined => {
    const degree = words.at(-1);
    if (!degree) return undefined;
    if (part === 'D') return draftNode(/^(?:less|fewer)$/.test(lowerForm(degree)) ? 'less' : 'more', [degree]);
    const quality = comparativeOf(composer.tree, words);
    if (!quality) return undefined;
    return quality === predicate ? clause : draftNode(conceptName(adjectiveOf(quality.lemma)), [quality]);
  };

  const nodeFor = (concept: string): DraftNode | undefined => {
    if (concept === 'V1') return matrix;
    if (concept === 'V2') return subordinate;
    if (/^[DX]1$/.test(concept)) return comparison(link.correlative, link.matrix, matrix, concept.charAt(0));
    if (/^[DX]2$/.test(concept)) return comparison(link.subordinator, link.subordinate, subordinate, concept.charAt(0));
    const node = draftNode(concept, unaligned);
    unaligned = [];
    return node;
  };

  const fill = (template: Node): DraftNode | undefined => {
    if (made.has(template)) return made.get(template);
    const node = nodeFor(template.concept);
    made.set(template, node);
    for (const edge of template.edges) {
      const target = edge.target ? fill(edge.target) : edge.value;
      if (!node || target === undefined) continue;
      const isComplement = node === matrix && edge.role === ':ARG1' && link.sense.relation === 'complement';
      if (isComplement) addBranch(node, { ...complementRole(composer, link), target });
      else if (edge.role === ':polarity' && hasRole(node, ':polarity')) cancelNegation(node);
      else addBranch(node, { role: edge.role, target });
    }
    if (node?.concept === 'have-degree-91') compareSubject(node);
    return node;
  };

  const template = templateOf(link.sense[composer.dialect]);
  return (template && fill(template)) ?? matrix;
}

/** A skeleton says `:ARG1`, but the predicate's roleset has the last word. */
function complementRole(composer: Composer, link: ReadLink): { role: string; options?: string[] } {
  const role = composer.bare ? ':ARG1' : composer.complementRoles.get(link.subordinate);
  return role ? { role } : { role: ':topic', options: [':topic'] };
}

/** "Unless you don't mind" is "if you mind". */
function cancelNegation(node: DraftNode): void {
  node.branches = node.branches.filter(({ role }) => role !== ':polarity');
}

/** In "she is taller than I thought" the clause is itself the quality, and what has it is the clause's subject. */
function compareSubject(degree: DraftNode): void {
  const [entity, quality] = degree.branches;
  if (!entity || entity.target !== quality?.target || typeof entity.target === 'string') return;
  const clause = entity.target;
  const [subject, adjective] = clause.branches.filter(({ role }) => /^:(?:domain|ARG\d)$/.test(role));
  const isMereCopula = clause.concept === 'have-mod-91' && clause.branches.length === 2;
  clause.branches = clause.branches.filter(({ role }) => role !== ':domain');
  degree.branches.splice(0, 2, ...(subject ? [{ role: entity.role, target: subject.target }] : []), {
    role: quality.role,
    target: isMereCopula && adjective ? adjective.target : clause,
  });
}
