import {
  addBranch,
  branchOf,
  choiceOf,
  conceptName,
  draftNode,
  type Choice,
  type DraftNode,
} from '../../../graph/draft';
import { pathsBetween, printPath } from '../../../graph/paths';
import { Sentence, type Node } from '../../../graph/sentence';
import { invert } from '../../../graph/triples';
import { adjectiveOf } from '../../../language/english/words';
import { lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { ReadLink } from '../../clause-links/links';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import { indicesOf } from './chunks/chunk';
import { comparativeOf } from './comparatives';
import type { Composer } from './composer';

/** A wrong link changes what the sentence says, so it is reviewed sooner than other guesses are. */
const SURE_LINK = 0.95;

const templates = new Map<string, Sentence>();

function templateOf(text: string): Sentence {
  if (!templates.has(text)) templates.set(text, new Sentence(text, 'amr'));
  return templates.get(text)!;
}

/** Puts two clauses in the places of V1 and V2 in a link's skeleton, and returns its top. */
export function fillSkeleton(composer: Composer, link: ReadLink, matrix: DraftNode, subordinate: DraftNode): DraftNode {
  const made = new Map<Node, DraftNode | undefined>();
  // The connective is aligned to the first concept that the skeleton adds.
  let unaligned = indicesOf(connectiveWords(link));

  const comparison = (
    words: readonly Word[],
    predicate: Word,
    clause: DraftNode,
    part: string,
  ): DraftNode | undefined => {
    const degree = words.at(-1);
    if (!degree) return undefined;
    if (part === 'D') return draftNode(/^(?:less|fewer)$/.test(lowerForm(degree)) ? 'less' : 'more', [degree.index]);
    const quality = comparativeOf(composer.tree, words);
    if (!quality) return undefined;
    return quality === predicate ? clause : draftNode(conceptName(adjectiveOf(quality.lemma)), [quality.index]);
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
      const role = isComplement ? complementRole(composer, link) : edge.role;
      if (role === ':polarity' && branchOf(node, ':polarity')) cancelNegation(node);
      else addBranch(node, role, target, template.concept === 'V1' ? choiceOfLink(composer, link, role) : undefined);
    }
    if (node?.concept === 'have-degree-91') compareSubject(node);
    return node;
  };

  const template = templateOf(link.sense[composer.materials.dialect]).top;
  const top = (template && fill(template)) ?? matrix;
  const [interval] = [...made.values()].filter(
    (node) => /^(?:after|before)$/.test(node?.concept ?? '') && node !== matrix && node !== subordinate,
  );
  const span = interval && composer.spanBefore(link);
  if (span) addBranch(interval, ':quant', composer.phrase(span));
  return top;
}

/** A skeleton says `:ARG1`, but the predicate's roleset has the last word. */
function complementRole({ materials, complementRoles }: Composer, link: ReadLink): string {
  return materials.bare ? ':ARG1' : (complementRoles.get(link.subordinate) ?? ':topic');
}

/** An ambiguous link keeps its other readings, each as the path that would lead from one clause to the other. */
function choiceOfLink({ materials }: Composer, link: ReadLink, role: string): Choice | undefined {
  if (role === ':topic') return choiceOf([role]);
  const options = link.readings.flatMap(({ sense, probability }) => {
    const value = pathOf(templateOf(sense[materials.dialect]));
    return value ? [{ value, probability }] : [];
  });
  if (options.length < 2 || options[0]!.value.split(' ')[0] !== role) return undefined;
  const opener = link.subordinator.map(({ form }) => form).join(' ') || link.subordinate.form;
  const needsReview = materials.keepsReadings || (options[0]!.probability ?? 0) < SURE_LINK;
  return { options, reason: `how “${opener}” is read`, needsReview };
}

/** From V1 to V2. A skeleton with a node of its own on top has the same triples when V1 is lifted over it. */
function pathOf(template: Sentence): string | undefined {
  const [first, second] = ['V1', 'V2'].map((name) => template.nodes.find(({ concept }) => concept === name));
  const { top } = template;
  const [path] = top && second ? pathsBetween(top, second) : [];
  if (!path || first === top) return path && printPath(path);
  return first?.parent?.source === top
    ? `${invert(first!.parent!.role)} ${top!.concept} ${printPath(path)}`
    : undefined;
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
  const subject = clause.branches.find(({ role }) => /^:(?:domain|ARG\d)$/.test(role));
  clause.branches = clause.branches.filter(({ role }) => role !== ':domain');
  degree.branches.splice(0, 2, ...(subject ? [{ role: entity.role, target: subject.target }] : []), {
    role: quality.role,
    target: clause,
  });
}
