import type { GlossedWord } from '../../../graph/interlinear';
import { MODAL_WORDS, MODALS, NEGATORS } from '../../../language/english/modality';
import type { LocaleWords } from '../../../language/locale-words';
import { hasRelation, lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { negatorsOf } from '../../../project/negators';
import { valueOf } from '../../../project/precedent';
import { byFrequency, nodeOfWord, type Precedents, type WordUse } from '../../../project/precedents';
import { meaningOf } from '../../../project/stems';
import { own } from '../../../text/tables';
import type { Construction } from '../../clause-links/patterns/dictionary';
import { matchConstructions, type Match } from '../../clause-links/patterns/matcher';

export type Strength = 'full' | 'partial' | 'neutral';

/** What a project's pattern file says of its language. */
export interface LanguagePatterns {
  readonly constructions?: readonly Construction[] | undefined;
  /** By lemma. */
  readonly modals?: Readonly<Record<string, Strength>> | undefined;
}

const SURE_DENIALS = 3;
const COORDINATIONS: Readonly<Record<string, string>> = { addition: 'and', alternative: 'or', contrast: 'but-91' };
const ENGLISH_CONJUNCTIONS: Readonly<Record<string, string>> = { and: 'and', or: 'or', but: 'but-91' };

/** What the function words of one sentence mean. A tree does not say, so patterns, glosses, locale data and precedents are asked. */
export class Lexicon {
  private readonly matches: readonly Match[];

  constructor(
    private readonly tree: Tree,
    private readonly glossed: readonly GlossedWord[],
    private readonly patterns: LanguagePatterns,
    private readonly precedents: Precedents,
    readonly locale: LocaleWords | undefined,
  ) {
    this.matches = matchConstructions(tree, patterns.constructions ?? []);
  }

  englishOf(word: Word | undefined): string | undefined {
    return (word && meaningOf(this.glossed[word.index]!)) || undefined;
  }

  /** The relation, such as `cause`, that the project's patterns give the clause, or else its verb's own mood. */
  relationOf(clause: Word): string | undefined {
    const { Mood } = clause.features;
    const byMood =
      Mood === 'Cnd' && hasRelation(clause, 'advcl') && !this.tree.child(clause, 'mark') ? 'condition' : undefined;
    return this.matches.find(({ subordinate }) => subordinate === clause)?.construction.senses[0]!.relation ?? byMood;
  }

  strengthOf(word: Word): Strength | undefined {
    const modal = MODALS.get(MODAL_WORDS.get(this.englishOf(word) ?? '')?.concept ?? '');
    const byGloss = word.upos === 'AUX' && this.englishOf(word) !== 'have' ? modal?.plain[0]!.split('-')[0] : undefined;
    return own(this.patterns.modals, word.lemma.toLowerCase()) ?? (byGloss as Strength | undefined);
  }

  isNegative(word: Word): boolean {
    const { Polarity, PronType } = word.features;
    const isNegator = word.relation.endsWith(':neg') || NEGATORS.particles.includes(this.englishOf(word) ?? '');
    const isLearnt = hasRelation(word, 'advmod', 'aux') && negatorsOf(this.precedents).has(lowerForm(word));
    return Polarity === 'Neg' || PronType === 'Neg' || isNegator || isLearnt;
  }

  /** Whether a word is what something is without, by its case or by a marker of these relations. */
  lackIn(word: Word, ...relations: string[]): 'sure' | 'likely' | undefined {
    const markers = this.tree.children(word, ...relations);
    const isWithout = (marker: Word): boolean => this.isNegative(marker) || this.englishOf(marker) === 'without';
    if (markers.some(isWithout) || (relations.includes('case') && /^(?:Abe|Car)$/.test(word.features.Case ?? '')))
      return 'sure';
    const denials = Math.max(0, ...markers.map((marker) => this.denialsAfter(marker)));
    // Any subordinator may have stood before a negated verb once or twice, but nouns are seldom denied.
    return denials >= SURE_DENIALS ? 'sure' : denials && !relations.includes('mark') ? 'likely' : undefined;
  }

  /** Whether the project has annotated a sentence that has this word. */
  isFamiliar(word: Word): boolean {
    return this.usesOf(word).length > 0;
  }

  /** `and`, `or` or `but-91`. */
  coordinationOf(conjunction: Word): string | undefined {
    const construction = this.patterns.constructions?.find(({ name }) => name.toLowerCase() === lowerForm(conjunction));
    const concepts = this.usesOf(conjunction).map(({ node }) => node?.concept);
    return (
      own(COORDINATIONS, construction?.senses[0]!.relation ?? '') ??
      own(ENGLISH_CONJUNCTIONS, this.englishOf(conjunction) ?? '') ??
      this.locale?.conjunctions.get(conjunction.lemma.toLowerCase()) ??
      byFrequency(concepts.filter((concept) => Object.values(COORDINATIONS).includes(concept!)))[0]?.[0]
    );
  }

  /** The role that the project has given most often to the node of a word that has this adposition or subordinator. */
  roleAfter(word: Word): string | undefined {
    const marker = this.tree.child(word, 'case', 'mark');
    const uses = marker ? this.usesOf(marker) : [];
    return byFrequency(
      uses.flatMap(({ node }) => (node?.role && !/^:(?:op|ARG)|-of$/.test(node.role) ? [node.role] : [])),
    )[0]?.[0];
  }

  /** How often the project has denied the node that has this marker, or else the next towards its head, if it mostly has. */
  private denialsAfter(marker: Word): number {
    const side = Math.sign(marker.head - marker.index);
    const nodes = this.usesOf(marker).flatMap(
      ({ precedent, position }) =>
        [0, 1, 2].map((step) => nodeOfWord(precedent, position + step * side)).find(Boolean) ?? [],
    );
    const denied = nodes.filter((node) => valueOf(node, ':polarity') === '-');
    return 3 * denied.length > 2 * nodes.length ? denied.length : 0;
  }

  private usesOf({ index }: Word): readonly WordUse[] {
    return this.precedents.usesOfWord(this.glossed[index]!, 'form');
  }
}
