import { alignedWords, lemmaOf, nameWords } from '../../graph/nodes';
import type { Node, Sentence } from '../../graph/sentence';
import { tokenize } from '../../language/tokenizer';

const PRONOUN_FORMS = new Map([
  ['i', ['i', 'me', 'my', 'myself']],
  ['you', ['you', 'your', 'yourself']],
  ['he', ['he', 'him', 'his', 'himself']],
  ['she', ['she', 'her', 'herself']],
  ['it', ['it', 'its', 'itself']],
  ['we', ['we', 'us', 'our', 'ourselves']],
  ['they', ['they', 'them', 'their', 'themselves']],
  ['person', ['person', 'people']],
  ['amr-unknown', ['why', 'where', 'what', 'who', 'whom', 'how']],
  ['umr-unknown', ['why', 'where', 'what', 'who', 'whom', 'how']],
]);
const SHORTEST_STEM = 3;
const LONGEST_ENDING = 5;

/** A sentence's words, and where its nodes stand among them. */
export class Wording {
  readonly words: readonly string[];
  readonly lowerCase: readonly string[];

  constructor(private readonly sentence: Sentence) {
    // Alignments count the words as the file gives them; raw text has to be split first.
    const isAligned = sentence.alignments.size > 0 || sentence.nodes.some((node) => node.tree.concept?.mark);
    this.words = isAligned ? sentence.words : tokenize(sentence.text ?? '').map((token) => token.text);
    this.lowerCase = this.words.map((word) => word.toLowerCase());
  }

  /** The word that expresses a node: by its alignment, else by spelling, and then the one nearest to `near`. */
  positionOf(node: Node, near = 0): number | undefined {
    const aligned = this.alignedPositions(node);
    const found = aligned.length > 0 ? aligned : this.spelledLike(node);
    return found.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
  }

  alignedPositions(node: Node): number[] {
    return alignedWords(this.sentence, node);
  }

  private spelledLike(node: Node): number[] {
    const name = nameWords(node).at(-1)?.toLowerCase();
    const named = name === undefined ? [] : this.positionsWhere((word) => isFormOf(word, name));
    if (named.length > 0) return named;
    const forms = PRONOUN_FORMS.get(node.concept);
    if (forms) return this.positionsWhere((word) => forms.includes(word));
    const [lemma = ''] = lemmaOf(node.concept).split('-');
    return this.positionsWhere((word) => isFormOf(word, lemma));
  }

  private positionsWhere(test: (word: string) => boolean): number[] {
    return this.lowerCase.flatMap((word, position) => (test(word) ? [position] : []));
  }
}

export function isFormOf(word: string, lemma: string): boolean {
  const stem = lemma.replace(/[ey]$/, '');
  if (stem.length < SHORTEST_STEM) return word === lemma || word === `${lemma}s` || word === `${lemma}ing`;
  return word.startsWith(stem) && word.length - stem.length <= LONGEST_ENDING;
}
