import type { Dialect } from '../../../graph/sentence';
import { hasRelation, type Tree } from '../../../language/tree';
import { ROOT, type Word } from '../../../language/word';
import { counterparts } from '../../../schema/roles';
import type { Sense } from '../../clause-links/patterns/dictionary';
import { connectiveWords, type Match } from '../../clause-links/patterns/matcher';
import { isCoordination } from '../../clause-links/patterns/relations';
import type { SenseTable } from '../../senses/senses';
import { subjectOf } from '../../senses/slots';
import { coordinate, openWithConjunction } from './coordination';
import { underOuterSubject } from './copula';
import { addBranch, draftNode, type DraftNode } from './draft';
import { fillSkeleton } from './fill-skeleton';
import { underModal } from './modals';
import { wordNode } from './word-node';

/** A match, in the sense that was chosen for it. */
export interface ReadLink extends Match {
  readonly sense: Sense;
}

export interface Materials {
  readonly tree: Tree;
  readonly links: readonly ReadLink[];
  readonly senses: SenseTable;
  readonly dialect: Dialect;
  /** Clauses are V1, V2 and so on, with nothing in them. */
  readonly bare: boolean;
}

/** Builds one graph from a tree and the links between its clauses. Each word is built once, however often it is used. */
export class Composer {
  readonly tree: Tree;
  readonly links: readonly ReadLink[];
  readonly senses: SenseTable;
  readonly dialect: Dialect;
  readonly bare: boolean;
  /** The node that stands for each word so far: its own, and later the top of its whole phrase. */
  readonly built = new Map<Word, DraftNode>();
  /** Words that some other node already accounts for. */
  readonly spent: Set<Word>;
  /** The node of each pronoun's referent, so that "I" and "my" share one. */
  readonly referents = new Map<string, DraftNode>();
  /** The numbered role that its predicate has set aside for a complement clause. */
  readonly complementRoles = new Map<Word, string>();
  private clauseCount = 0;

  constructor(materials: Materials) {
    ({ tree: this.tree, links: this.links, senses: this.senses, dialect: this.dialect, bare: this.bare } = materials);
    this.spent = new Set(this.links.flatMap(connectiveWords));
  }

  compose(): DraftNode {
    const tops = this.tree.words.filter((word) => word.head === ROOT);
    const sentences = tops.map((top) => openWithConjunction(this, top, this.phrase(top)));
    if (sentences.length === 1 && sentences[0]) return sentences[0];
    return draftNode('multi-sentence', [], ...sentences.map((target, at) => ({ role: `:snt${at + 1}`, target })));
  }

  /** The word with all that depends on it. `understood` is its subject, if it has none of its own. */
  phrase(word: Word, understood?: Word): DraftNode {
    const known = this.built.get(word);
    if (known) return known;

    const own = this.bare ? this.placeholder(word) : wordNode(this, word, understood);
    const links = this.links.filter(({ matrix }) => matrix === word);
    const subject = subjectOf(this.tree, word) ?? understood;
    const join = (node: DraftNode, link: ReadLink): DraftNode =>
      fillSkeleton(this, link, node, this.phrase(link.subordinate, subject));

    // A complement is inside the scope of a modal, an adverbial clause outside it, and coordination outside both.
    let node = links.filter((link) => rank(link) === 'complement').reduce(join, own);
    if (!this.bare) node = underOuterSubject(this, word, underModal(this, word, node));
    node = links.filter((link) => rank(link) === 'adverbial').reduce(join, node);
    node = coordinate(
      this,
      word,
      node,
      subject,
      links.filter((link) => rank(link) === 'coordinate'),
    );
    this.rescueLinks(word, own);
    this.built.set(word, node);
    return node;
  }

  /** The dependents that are neither a construction's words nor clauses that a link will bring in. */
  dependents(word: Word, ...relations: string[]): Word[] {
    return this.tree.children(word, ...relations).filter((child) => !this.spent.has(child) && !this.isLinked(child));
  }

  isLinked(word: Word): boolean {
    return this.links.some(({ subordinate }) => subordinate === word);
  }

  /** Adds a branch whose role is given in AMR's words. */
  add(node: DraftNode, amrRole: string, target: DraftNode | string): void {
    if (amrRole === ':cause' && this.dialect === 'amr') {
      addBranch(node, { role: ':ARG1-of', target: draftNode('cause-01', [], { role: ':ARG0', target }) });
      return;
    }
    const role = this.dialect === 'umr' ? (counterparts(amrRole, 'amr')[0] ?? amrRole) : amrRole;
    addBranch(node, { role, target });
  }

  private placeholder(word: Word): DraftNode {
    const concept = `V${++this.clauseCount}`;
    const node = { ...draftNode(concept, [word]), options: [concept] };
    this.built.set(word, node);
    return node;
  }

  /** A link inside a phrase that was left out still belongs in the graph; the annotator is asked for its role. */
  private rescueLinks(word: Word, node: DraftNode): void {
    for (const { matrix } of this.links) {
      if (this.built.has(matrix) || !this.tree.isWithin(matrix, word)) continue;
      const above = this.links.filter(
        (link) => this.tree.isWithin(matrix, link.matrix) && !this.built.has(link.matrix),
      );
      const outermost = above.find((link) => above.every((other) => this.tree.isWithin(other.matrix, link.matrix)));
      const clause = outermost?.matrix ?? matrix;
      const role = hasRelation(clause, 'xcomp', 'ccomp') ? ':topic' : ':mod';
      addBranch(node, { role, options: [role], target: this.phrase(clause) });
    }
  }
}

function rank({ sense, subordinate }: ReadLink): 'complement' | 'adverbial' | 'coordinate' {
  if (sense.relation === 'complement') return 'complement';
  return isCoordination(sense.relation) || hasRelation(subordinate, 'conj') ? 'coordinate' : 'adverbial';
}
