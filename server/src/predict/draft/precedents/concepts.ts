import { lemmaOf } from '../../../graph/nodes';
import { byFrequency, LIKENESSES } from '../../../project/precedents';
import { bare } from '../../../project/spelling';
import { stemOf } from '../../../project/stems';
import { asConcept } from '../concept-names';
import type { Kind } from './anchors';
import type { WordEvidence } from './evidence';
import { respell, respellingsIn, type Respelling } from './respellings';
import { hashOf, type Candidate } from './learners';

/** A part of a word, or its gloss, that a project may make a concept of. */
interface Base {
  readonly text: string;
  readonly name: string;
  /** What it keeps of the word, and what it drops. */
  readonly traits: readonly string[];
}

/** What a project writes around a base, such as nothing and `-00`. */
type Frame = readonly [prefix: string, suffix: string];

/** Where there are no frames, the guidelines number every predicate `-00`. */
const FIRST_FRAMES: Readonly<Record<string, Frame>> = { event: ['', '-00'], entity: ['', ''] };
const MOST_FRAMES = 6;

export interface ConceptCandidate extends Candidate {
  readonly concept: string;
  /** How many other sentences gave it to a word like this one. */
  readonly precedents: number;
}

/** The concepts that a word may have: those of like words, and those that the project's habits of spelling give. */
export class ConceptCandidates {
  private readonly frames = new Map<Kind, Frame[]>();
  private readonly bases = new Map<Kind, string[]>();

  private readonly respellings: readonly Respelling[];

  constructor(examples: readonly { word: WordEvidence; kind: Kind; concept: string; isDenied: boolean }[]) {
    // What a denied word has lost may be its negation.
    const affirmed = examples.filter(({ kind, isDenied }) => kind !== 'name' && !isDenied);
    const pairs = new Map(affirmed.map(({ word, concept }) => [word.stem, lemmaOf(concept)]));
    this.respellings = respellingsIn([...pairs]);
    for (const kind of ['event', 'entity'] as const) {
      const found = examples
        .filter((each) => each.kind === kind)
        .flatMap(({ word, concept }) => recipesFor(word, concept));
      const commonest = byFrequency(found.map(({ frame }) => JSON.stringify(frame)))
        .filter(([, count], rank) => count > 1 || !rank)
        .slice(0, MOST_FRAMES)
        .map(([frame]) => JSON.parse(frame) as Frame);
      this.frames.set(kind, commonest.length ? commonest : [FIRST_FRAMES[kind]!]);
      this.bases.set(
        kind,
        found.length ? byFrequency(found.flatMap(({ names }) => names)).map(([name]) => name) : ['stem'],
      );
    }
  }

  of(word: WordEvidence, kind: Kind): ConceptCandidate[] {
    const candidates = new Map<string, { concept: string; features: number[]; merit: number; precedents: number }>();
    const add = (concept: string, merit: number, precedents: number, ...features: string[]): void => {
      const candidate = candidates.get(concept) ?? { concept, features: [], merit: 0, precedents: 0 };
      candidate.features.push(...features.map((feature) => hashOf(`${kind} ${feature}`)));
      candidates.set(concept, {
        ...candidate,
        merit: Math.max(merit, candidate.merit),
        precedents: candidate.precedents || precedents,
      });
    };
    LIKENESSES.forEach((likeness, rank) => {
      const uses = word.uses[likeness].filter(({ node }) => node && !node.name);
      for (const [concept, count] of byFrequency(uses.map(({ node }) => node!.concept)).slice(0, 4)) {
        const { precedent, position } = uses.find(({ node }) => node!.concept === concept)!;
        const isItsForm = lemmaOf(concept) === bare(precedent.words[position]!.form);
        const [merit, hasSense] = [3 - 1.25 * rank + count / uses.length, lemmaOf(concept) !== concept];
        add(
          concept,
          merit,
          count,
          `${likeness} ${isItsForm}`,
          `sense ${hasSense}`,
          `${likeness} count ${Math.min(count, 3)} ${2 * count > uses.length}`,
        );
      }
    });
    const names = this.bases.get(kind) ?? [];
    const respelt = this.respellings.flatMap((change): Base[] => {
      const [text, trait] = [respell(word.stem, change), Object.values(change).join()];
      const traits = [trait, `respelt ${word.stem.length}`, ...word.abbreviations.map((mark) => `respelt ${mark}`)];
      return text ? [{ text: asConcept(text), name: 'respelt', traits }] : [];
    });
    for (const { text, name, traits } of [...basesOf(word).filter((base) => names.includes(base.name)), ...respelt]) {
      this.frames.get(kind)!.forEach(([prefix, suffix], rank) => {
        const frame = `${prefix}+${suffix}`;
        const [isNew, merit] = [
          !candidates.has(prefix + text + suffix),
          1.5 - 0.5 * rank - 0.5 * (names.includes(name) ? names.indexOf(name) : names.length),
        ];
        add(prefix + text + suffix, merit, 0, `${frame} ${name}`, `${name} ${word.category}`, ...traits);
        if (isNew)
          add(
            prefix + text + suffix,
            merit,
            0,
            `${frame} ${word.category}`,
            `${prefix}+ before ${text[0]}`,
            `+${suffix} after ${text.slice(-2)}`,
            ...word.abbreviations.map((mark) => `${frame} ${mark}`),
          );
      });
    }
    if (!candidates.size) add(asConcept(word.stem), 0, 0);
    return [...candidates.values()];
  }
}

/** The stem, the whole word, the gloss, and the stem with some of its affixes. */
function basesOf({ word, stem, form, meaning }: WordEvidence): Base[] {
  const { morphemes } = word;
  const core = morphemes.indexOf(stemOf(word)!);
  const span = (start: number, end: number): string[] =>
    morphemes.flatMap(({ gloss, form: own }, at) =>
      at === core ? [] : [gloss, own].map((each) => `${start <= at && at < end ? 'keeps' : 'drops'} ${each}`),
    );
  const bases: Base[] = [
    { text: stem, name: 'stem', traits: span(core, core + 1) },
    { text: morphemes.length ? form : '', name: 'form', traits: span(0, morphemes.length) },
    { text: meaning, name: 'gloss', traits: [] },
  ];
  for (let start = Math.max(core - 2, 0); start <= core; start++) {
    for (let end = core + 1; end <= morphemes.length; end++) {
      const text = morphemes
        .slice(start, end)
        .map((each) => bare(each.form))
        .join('');
      if (!bases.some((base) => base.text === text)) bases.push({ text, name: 'part', traits: span(start, end) });
    }
  }
  return bases.filter(({ text }) => text).map((base) => ({ ...base, text: asConcept(base.text) }));
}

/** The frame around the longest base that the concept contains, and the names of the bases that fit in it. */
function recipesFor(word: WordEvidence, concept: string): { frame: Frame; names: string[] }[] {
  const bases = basesOf(word)
    .filter(({ text }) => concept.includes(text))
    .sort((a, b) => b.text.length - a.text.length);
  if (!bases.length) return [];
  const { text } = bases[0]!;
  const at = concept.indexOf(text);
  const names = bases.filter((base) => base.text === text).map(({ name }) => name);
  return [{ frame: [concept.slice(0, at), concept.slice(at + text.length)], names }];
}
