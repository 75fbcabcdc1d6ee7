// For drafters that know nothing of a project: what it has decided before wins over their own guesses.
import { addBranch, branchOf, nodesOf, type DraftNode } from '../../graph/draft';
import type { GlossedWord } from '../../graph/interlinear';
import { lemmaOf } from '../../graph/nodes';
import { valueOf, type PrecedentNode } from '../../project/precedent';
import { byFrequency, perVersion, type Precedents } from '../../project/precedents';
import { unquote } from '../../syntax/print';
import { counted } from '../../text/wording';

/** Fewer nodes say nothing of a habit. */
const LEAST_FOR_A_HABIT = 5;
const MOST_READ = 200;

/** Gives names the types and `:wiki` values, and words the senses, that the project has given them. */
export function followPrecedents(top: DraftNode, words: readonly GlossedWord[], precedents: Precedents): void {
  for (const node of nodesOf(top)) {
    const name = branchOf(node, ':name')?.target;
    const uses = node.words.flatMap((at) => precedents.usesOfWord(words[at]!, 'form')).flatMap((use) => use.node ?? []);
    if (typeof name === 'object') {
      const spelling = name.branches.map(({ target }) => typeof target === 'string' && unquote(target)).join(' ');
      const namesakes = [...new Set(uses)].filter((other) => other.name?.parts.join(' ') === spelling);
      takeConcept(node, namesakes);
      const [wiki] = byFrequency(namesakes.flatMap((other) => valueOf(other, ':wiki') ?? []))[0] ?? [];
      if (wiki)
        node.branches = [{ role: ':wiki', target: wiki }, ...node.branches.filter(({ role }) => role !== ':wiki')];
    } else if (node.words.length) {
      const lemma = lemmaOf(node.concept);
      const hasArguments = node.branches.some(({ role }) => role.startsWith(':ARG'));
      // Numbered arguments need a frame, so a word that has them takes only another sense.
      const isAlike = ({ concept }: PrecedentNode): boolean =>
        lemmaOf(concept) === lemma && (!hasArguments || concept !== lemma);
      takeConcept(
        node,
        (uses.some(isAlike) ? uses : precedents.usesOfLemma(lemma).map((use) => use.node)).filter(isAlike),
      );
    }
  }
}

/** What is said points back at its verb of speech, where the project has mostly written it so. */
export function addQuotes(top: DraftNode, precedents: Precedents): void {
  for (const node of nodesOf(top)) {
    const uses = node.branches.length ? precedents.usesOfLemma(lemmaOf(node.concept)) : [];
    const children = uses.flatMap((use) => use.precedent.nodes.filter(({ parent }) => parent === use.node));
    for (const { role, target } of node.branches) {
      const alike = children.filter((child) => child.role === role);
      if (typeof target !== 'string' && 2 * alike.filter(isQuoted).length > alike.length)
        addBranch(target, ':quote', node);
    }
  }
}

function isQuoted({ branches, parent }: PrecedentNode): boolean {
  return branches.some(({ role, target }) => role === ':quote' && target === parent);
}

function takeConcept(node: DraftNode, precedents: readonly PrecedentNode[]): void {
  const ranked = byFrequency(precedents.map(({ concept }) => concept));
  const [concept, count] = ranked[0] ?? [];
  if (!concept) return;
  const values = new Set([
    ...ranked.map(([each]) => each),
    node.concept,
    ...(node.choice?.options.map(({ value }) => value) ?? []),
  ]);
  const needsReview = ranked.length > 1 && count! < 2 * ranked[1]![1];
  node.choice = {
    options: [...values].map((value) => ({ value })),
    reason: `as in ${counted(count!, 'precedent')}`,
    needsReview,
  };
  node.concept = concept;
}

/** Whether nouns get `:refer-number singular`. Undefined while the project has not shown. */
export const marksSingular = perVersion(({ all }): boolean | undefined => {
  const numbers = [...all]
    .slice(-MOST_READ)
    .flatMap(({ nodes }) => nodes)
    .filter((node) => !valueOf(node, ':refer-person') && !/^(?:person|thing)$/.test(node.concept))
    .flatMap((node) => valueOf(node, ':refer-number') ?? []);
  const singulars = numbers.filter((number) => number === 'singular');
  return numbers.length < LEAST_FOR_A_HABIT ? undefined : 3 * singulars.length > numbers.length;
});
