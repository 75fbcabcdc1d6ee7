import { distance } from 'fastest-levenshtein';
import { conceptSpan, targetSpan } from '../../checks/places';
import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import { edgeOf, lemmaOf } from '../../graph/nodes';
import { pause } from '../../project/pause';
import { precedentOf } from '../../project/precedent';
import { bare } from '../../project/spelling';
import { unquote } from '../../syntax/print';
import type { Span } from '../../text/span';
import { placeOf, type ReportedPlace } from './place';

const DESCRIPTIONS = {
  type: 'has several types',
  wiki: 'has several :wiki values',
  concept: 'has near-identical concepts',
} as const;
type Kind = keyof typeof DESCRIPTIONS;

export interface Inconsistency {
  readonly kind: Kind;
  /** The name, or the word. */
  readonly subject: string;
  readonly message: string;
  /** The commonest first. */
  readonly variants: readonly { readonly value: string; readonly places: readonly ReportedPlace[] }[];
}

interface Uses {
  readonly kind: Kind;
  readonly subject: string;
  readonly byValue: Map<string, ReportedPlace[]>;
}

/** In a shorter lemma, another letter usually makes another word. */
const LEAST_LENGTH_FOR_A_SLIP = 5;

/** Collects how names and words are annotated. Drafts are left out, as nobody has decided them yet. */
export class ConsistencySurvey {
  private readonly uses = new Map<string, Uses>();

  async add(file: string, document: Document): Promise<void> {
    for (const block of document.blocks) {
      this.addSentence(file, document, block);
      await pause();
    }
  }

  /** By kind, and then in alphabetical order. */
  inconsistencies(): Inconsistency[] {
    const found = [...this.uses.values()].flatMap(({ kind, subject, byValue }) => {
      const values = kind === 'concept' ? withTwins([...byValue.keys()]) : [...byValue.keys()];
      if (values.length < 2) return [];
      const variants = values
        .map((value) => ({ value, places: byValue.get(value)! }))
        .sort((a, b) => b.places.length - a.places.length);
      return [{ kind, subject, message: `“${subject}” ${DESCRIPTIONS[kind]}`, variants }];
    });
    const [kinds, collator] = [Object.keys(DESCRIPTIONS), new Intl.Collator()];
    return found.sort(
      (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || collator.compare(a.subject, b.subject),
    );
  }

  private addSentence(file: string, document: Document, block: Block): void {
    const { sentence } = block;
    const note = (kind: Kind, subject: string, value: string, span: Span): void => {
      const key = `${kind} ${subject.toLowerCase()}`;
      if (!this.uses.has(key)) this.uses.set(key, { kind, subject, byValue: new Map() });
      const { byValue } = this.uses.get(key)!;
      if (!byValue.has(value)) byValue.set(value, []);
      byValue.get(value)!.push(placeOf(file, document, block, span));
    };
    precedentOf(sentence, file)?.nodes.forEach(({ concept, name, words }, at) => {
      const node = sentence.nodes[at]!;
      const [fullName, wiki] = [name?.parts.join(' ').trim(), edgeOf(node, ':wiki')];
      if (fullName) {
        note('type', fullName, concept, conceptSpan(node));
        if (wiki?.value && unquote(wiki.value)) note('wiki', fullName, unquote(wiki.value), targetSpan(wiki));
      } else if (words.length) {
        note('concept', words.map((word) => bare(sentence.words[word]!)).join(' '), concept, conceptSpan(node));
      }
    });
  }
}

/** The concepts that are nearly the same as another. Two senses of one lemma are not: a word can have both. */
function withTwins(concepts: readonly string[]): string[] {
  if (concepts.length < 2) return [];
  const read = concepts.map((concept) => {
    const lemma = lemmaOf(concept);
    const letters = lemma
      .toLowerCase()
      .normalize('NFD')
      .replace(/[\u0300-\u036f_'’-]/g, '')
      .normalize();
    return { concept, letters, sense: lemma === concept ? undefined : Number(concept.slice(lemma.length + 1)) };
  });
  const areTwins = (a: (typeof read)[number], b: typeof a): boolean => {
    if (a === b || (a.sense ?? b.sense) !== (b.sense ?? a.sense)) return false;
    const isLong = Math.min(a.letters.length, b.letters.length) >= LEAST_LENGTH_FOR_A_SLIP;
    return a.letters === b.letters || (isLong && distance(a.letters, b.letters) === 1);
  };
  return read.filter((a) => read.some((b) => areTwins(a, b))).map(({ concept }) => concept);
}
