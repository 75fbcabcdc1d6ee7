import { Sentence } from '../graph/sentence';
import { wordingOf, type Pair } from './pairing';

const UNSURE = 'has graphs too large to try every pairing of their nodes, so its Smatch may be a little low';

/** One sentence in both annotations. It is empty in the one that lacks it. */
export interface Counterparts {
  readonly a: Sentence;
  readonly b: Sentence;
  /** The id, else the number. */
  readonly name: string;
  readonly missingFrom: 'A' | 'B' | undefined;
}

export function counterpartsOf([inA, inB]: Pair): Counterparts {
  const { id, number, place } = (inA ?? inB)!;
  return {
    a: sentenceOf(inA),
    b: sentenceOf(inB),
    name: id ?? String(number ?? place),
    missingFrom: inA ? (inB ? undefined : 'B') : 'A',
  };
}

function sentenceOf(entry: Pair[number]): Sentence {
  return entry?.sentence ?? entry?.item.sentence ?? new Sentence('', 'amr');
}

/** Why the sentence's score may not mean what it seems to. */
export function warningsAbout({ a, b, name, missingFrom }: Counterparts, file?: string, isBest = true): string[] {
  const doubt = missingFrom ? `is missing from ${missingFrom}` : (doubtAbout(a, b) ?? (isBest ? undefined : UNSURE));
  return doubt ? [`Sentence ${name}${file ? ` of ${file}` : ''} ${doubt}.`] : [];
}

function doubtAbout(a: Sentence, b: Sentence): string | undefined {
  if (a.syntax.problems.length || b.syntax.problems.length)
    return `has a syntax error in ${a.syntax.problems.length ? 'A' : 'B'}`;
  if (a.text && b.text && a.text !== b.text && wordingOf(a) !== wordingOf(b)) return 'has other words in A than in B';
  const isSplitOtherwise = a.alignments.size > 0 && b.alignments.size > 0 && a.words.length !== b.words.length;
  return isSplitOtherwise
    ? `has ${a.words.length} words in A and ${b.words.length} in B, so its alignments differ`
    : undefined;
}
