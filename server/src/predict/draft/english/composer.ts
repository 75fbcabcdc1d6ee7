import { addBranch, draftNode, nodesOf, type Choice, type DraftNode } from '../../../graph/draft';
import { stepsOf } from '../../../graph/paths';
import type { Dialect } from '../../../graph/sentence';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { ReadLink } from '../../clause-links/links';
import { connectiveWords } from '../../clause-links/patterns/matcher';
import type { Chunk } from './chunks/chunk';
import type { Lexicon } from './lexicon';
import { PART, type Rewired } from './rewire';

export interface Materials extends Rewired {
  readonly lexicon: Lexicon;
  /** The file's. The graph is AMR either way, but a user's construction may have a shape of its own for UMR. */
  readonly dialect: Dialect;
  /** Clauses are V1, V2 and so on, with nothing in them. */
  readonly bare: boolean;
  readonly keepsReadings: boolean;
}

/** Builds a word with all that depends on it. `understood` is its subject, if it has none of its own. */
export type PhraseBuilder = (composer: Composer, word: Word, understood: Word | undefined) => DraftNode;

/** The state of one graph that is being built from a tree. Each word is built once, however often it is used. */
export class Composer {
  readonly tree: Tree;
  readonly links: readonly ReadLink[];
  readonly chunks: ReadonlyMap<Word, Chunk>;
  readonly lexicon: Lexicon;
  /** The node that stands for each word so far: its own, and later the top of its whole phrase. */
  readonly built = new Map<Word, DraftNode>();
  /** Words that need no node, since a role, an attribute or another node says what they do. */
  readonly absorbed: Set<Word>;
  /** Words that have their edge from their head already. */
  readonly attached = new Set<Word>();
  /** The nodes that stand for a whole clause, with its subject among their arguments. */
  readonly clauses = new Set<DraftNode>();
  /** The node of each pronoun's referent, so that "I" and "my" share one. */
  readonly referents = new Map<string, DraftNode>();
  /** The numbered role that its predicate has set aside for a complement clause. */
  readonly complementRoles = new Map<Word, string>();

  constructor(
    readonly materials: Materials,
    private readonly build: PhraseBuilder,
  ) {
    ({ tree: this.tree, links: this.links, chunks: this.chunks, lexicon: this.lexicon } = materials);
    const parts = this.tree.words.filter(({ relation }) => relation === PART);
    this.absorbed = new Set([...this.links.flatMap(connectiveWords), ...parts]);
    for (const span of materials.bare ? [] : this.links.flatMap((link) => this.spanBefore(link) ?? []))
      this.attached.add(span);
  }

  /** "Two days after she left" measures the "after", wherever the parser has hung it. */
  spanBefore({ subordinator: [first], matrix, subordinate }: ReadLink): Word | undefined {
    if (!first || !/^(?:after|before)$/.test(lowerLemma(first))) return undefined;
    const [span] =
      [...this.chunks].find(([, { kind, words }]) => kind === 'duration' && words.at(-1)!.index === first.index - 1) ??
      [];
    const isFree = span && hasRelation(span, 'obl', 'nmod', 'advmod') && !this.tree.preposition(span);
    return isFree && !this.tree.isWithin(matrix, span) && !this.tree.isWithin(subordinate, span) ? span : undefined;
  }

  phrase(word: Word, understood?: Word): DraftNode {
    const node = this.built.get(word) ?? this.build(this, word, understood);
    this.built.set(word, node);
    return node;
  }

  /** As `phrase`, but a number with nothing under it is a constant. */
  target(word: Word, understood?: Word): DraftNode | string {
    const value = this.chunks.get(word)?.value;
    if (typeof value !== 'string' || this.dependents(word).some(isMeaningful)) return this.phrase(word, understood);
    this.absorbed.add(word);
    return value;
  }

  /** The dependents that still need an edge. Those of an absorbed word pass to its head. */
  dependents(word: Word, ...relations: string[]): Word[] {
    const open = this.tree.children(word).flatMap((child) => {
      if (this.absorbed.has(child)) return this.dependents(child).filter(isMeaningful);
      return this.attached.has(child) || this.isLinked(child) ? [] : [child];
    });
    return relations.length ? open.filter((child) => hasRelation(child, ...relations)) : open;
  }

  /** The first dependent whose lemma fits, which is then absorbed. */
  take(word: Word, lemma: RegExp, ...relations: string[]): Word | undefined {
    const found = this.dependents(word, ...relations).find(
      (child) => !this.chunks.has(child) && lemma.test(child.lemma.toLowerCase()),
    );
    if (found) this.absorbed.add(found);
    return found;
  }

  /** For a node that has been merged into another: whatever led to it leads to that one. */
  replace(gone: DraftNode, heir: DraftNode): void {
    for (const [word, node] of this.built) if (node === gone) this.built.set(word, heir);
    for (const node of new Set([...this.built.values()].flatMap((each) => [...nodesOf(each)]))) {
      for (const branch of node.branches) if (branch.target === gone) branch.target = heir;
      node.branches = node.branches.filter(({ target }) => target !== node);
    }
  }

  isLinked(word: Word): boolean {
    return this.links.some(({ subordinate }) => subordinate === word);
  }

  /** Builds a dependent, and hangs it from the node by a role or a path. */
  attach(node: DraftNode, path: string, word: Word, choice?: Choice, understood?: Word): void {
    this.attached.add(word);
    const markers = this.tree.children(word, 'case', 'mark').flatMap((marker) => this.tree.subtree(marker));
    const takesNumber = /:(?:quant|frequency|op\d|mod|ARG\d)$/.test(path);
    const distance = path.endsWith(' :op1') ? this.takeDistance(word, markers) : undefined;
    const target = takesNumber ? this.target(word, understood) : this.phrase(word, understood);
    // One that is an argument already needs no looser role as well.
    const isArgument = node.branches.some((branch) => branch.target === target && /^:ARG\d$/.test(branch.role));
    if (isArgument && typeof target !== 'string' && !/^:ARG\d|\s/.test(path)) return;
    addPath(
      node,
      path,
      target,
      markers.filter((each) => !distance || !this.tree.isWithin(each, distance)),
      choice,
    );
    const relation = node.branches.at(-1)?.target;
    if (distance && typeof relation === 'object') addBranch(relation, ':quant', this.phrase(distance));
  }

  /** "Ten metres below the bridge" and "a week after the vote" measure their preposition, and not their noun. */
  private takeDistance(noun: Word, markers: readonly Word[]): Word | undefined {
    const preposition = markers.find((marker) => marker.head === noun.index);
    const distance = [noun, ...markers]
      .flatMap((head) => this.dependents(head))
      .find(
        (each) =>
          /^(?:measure|duration)$/.test(this.chunks.get(each)?.kind ?? '') && each.index < (preposition?.index ?? 0),
      );
    if (distance) this.attached.add(distance);
    return distance;
  }
}

/** The words go to the first node on the path. */
export function addPath(
  node: DraftNode,
  path: string,
  target: DraftNode | string,
  words: readonly Word[] = [],
  choice?: Choice,
): void {
  const { roles, concepts } = stepsOf(path);
  const below = concepts.reduceRight(
    (inner: DraftNode | string, concept, at) =>
      draftNode(concept, at ? [] : words.map(({ index }) => index), { role: roles[at + 1]!, target: inner }),
    target,
  );
  if (target !== node) addBranch(node, roles[0]!, below, choice);
}

export function ofPhrase(composer: Composer, word: Word): Word | undefined {
  return composer
    .dependents(word, 'nmod', 'obl')
    .find((child) => /^(?:out )?of$/.test(composer.tree.preposition(child) ?? ''));
}

export function lowerLemma(word: Word): string {
  return word.lemma.toLowerCase();
}

export function subjectOf(tree: Tree, word: Word): Word | undefined {
  return tree.children(word, 'nsubj', 'csubj').find((subject) => !subject.relation.endsWith(':outer'));
}

/** Whether a graph would say less without the word. */
export function isMeaningful(word: Word): boolean {
  if (hasRelation(word, 'punct', 'case', 'mark', 'cc', 'aux', 'cop', 'expl', 'fixed', 'reparandum', 'goeswith', PART))
    return false;
  // A stranded preposition, as in "what it led to".
  if (word.upos === 'ADP' && hasRelation(word, 'obl', 'nmod') && /^(?:of|to|for|with|from|at)$/.test(lowerLemma(word)))
    return false;
  if (word.upos === 'INTJ' && hasRelation(word, 'discourse')) return /^(?:yes|no)$/.test(lowerLemma(word));
  return /[\p{L}\p{N}\p{Sc}%]/u.test(word.form) && !(word.upos === 'DET' && /^(?:an?|the)$/.test(lowerLemma(word)));
}
