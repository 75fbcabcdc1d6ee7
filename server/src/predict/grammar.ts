import { argumentOf } from '../graph/neighbours';
import type { Node } from '../graph/sentence';
import type { Analysis } from '../language/analysis';
import { phraseAt } from '../language/phrases';
import { hasRelation, lowerForm, type Tree } from '../language/tree';
import type { Word } from '../language/word';

/** The arguments that hold what a clause without a verb says of its subject. */
const PREDICATIVE_ROLES = [':ARG3', ':ARG2'];

/** A graph's nodes in the tree of its sentence. Without a tree, every answer is empty. */
export class Grammar {
  readonly tree: Tree | undefined;

  constructor(
    readonly analysis: Analysis | undefined,
    private readonly positionsOf: (node: Node) => readonly number[],
  ) {
    this.tree = analysis?.tree;
  }

  /** The word that heads the node's words. */
  wordOf(node: Node): Word | undefined {
    const words = this.positionsOf(node).flatMap((position) => this.analysis?.heads[position] ?? []);
    return words.find((word) => !words.some(({ index }) => index === word.head)) ?? words[0];
  }

  /** The word that the node's clause is built on: "cook" for the `have-role-91` of "she is a cook". */
  predicateOf(node: Node): Word | undefined {
    const word = this.wordOf(node);
    if (word) return hasRelation(word, 'cop') ? this.tree?.head(word) : word;
    if (!/-9\d$/.test(node.concept)) return undefined;
    const roles = node.concept === 'have-degree-91' ? [':ARG2'] : PREDICATIVE_ROLES;
    const said = roles.flatMap((role) => argumentOf(node, role) ?? []).map((each) => this.wordOf(each));
    return said.find((each) => each && this.tree?.child(each, 'cop'));
  }

  dependentsOf(word: Word | undefined, ...relations: string[]): readonly Word[] {
    return word && this.tree ? this.tree.children(word, ...relations) : [];
  }

  /** How a complement opens: with a marker such as `to` or `out of`, as `that` if it is finite, or as `ing`. */
  openerOf(word: Word | undefined): string | undefined {
    if (!word || !this.tree) return undefined;
    // The "in" of "that it is in the shed" belongs to the predicate.
    const relations = this.tree.child(word, 'cop') ? ['mark'] : ['mark', 'case'];
    const marker = this.tree.children(word, ...relations).at(-1);
    if (marker) return phraseAt(this.tree.words, marker.index - 1, ['out of']) ?? lowerForm(marker);
    const first = hasRelation(word, 'conj') && !this.tree.child(word, 'nsubj') ? this.tree.head(word) : undefined;
    if (first) return this.openerOf(first);
    const kind = this.tree.clauseKind(word);
    if (kind === 'ing') return kind;
    return kind === 'finite' && this.tree.verbGroup(word)[0]?.xpos !== 'VB' ? 'that' : undefined;
  }
}
