import { firstConjunct } from '../../graph/neighbours';
import type { Node, Sentence } from '../../graph/sentence';
import { alignGraph, type Alignment } from '../alignment/aligner';
import { givenAlignment } from '../alignment/given';
import { wordsOf } from '../words';

/** A sentence's words, and where its nodes stand among them. */
export class Wording {
  readonly words: readonly string[];
  readonly lowerCase: readonly string[];
  /** What the file itself aligns. */
  readonly given: Alignment;
  private alignment: Alignment | undefined;

  constructor(private readonly sentence: Sentence) {
    this.words = wordsOf(sentence);
    this.lowerCase = this.words.map((word) => word.toLowerCase());
    this.given = new Map([...givenAlignment(sentence)].filter(([, positions]) => positions.length > 0));
  }

  /** The words of a node, or of its first conjunct. A node with none takes those of its name or its predicate. */
  positionsOf(node: Node): readonly number[] {
    const alignment = (this.alignment ??= alignGraph(this.sentence, this.words, this.given));
    const member = firstConjunct(node);
    const describing = member.edges.filter(({ role }) => /^:(?:name|ARG\d-of)$/.test(role)).map(({ target }) => target);
    return (
      [member, ...describing].map((each) => alignment.get(each?.variable ?? '')).find((found) => found?.length) ?? []
    );
  }
}
