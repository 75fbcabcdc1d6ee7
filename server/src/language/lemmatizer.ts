import { SINGULARS } from './english/words';
import { applyLemmaRule } from './lemma-rules';
import { argmax } from './numbers';

/** models/lemmas.json */
export interface Lexicon {
  /** By lower-case form and tag, as in `drew VBD`. */
  readonly inflected: Readonly<Record<string, string>>;
  /** By part of speech, every known lemma between spaces. */
  readonly lemmas: Readonly<Record<string, string>>;
}

export const INFLECTED_TAG = /^(?:NNS|VB[DGNZ]|JJ[RS]|RB[RS])$/;
/** How far down the model's ranking to look for a lemma that is a known word. */
const RULES_TRIED = 20;

interface Tagged {
  readonly form: string;
  readonly upos: string;
  readonly xpos: string;
}

/** The model sees few letters, so it can take "smiled" to "smil". A lemma that is a known word is preferred. */
export function lemmatize(word: Tagged, scores: Float32Array, rules: readonly string[], lexicon: Lexicon): string {
  const { form, upos, xpos } = word;
  const isInflected = INFLECTED_TAG.test(xpos);
  const seen = isInflected ? lexicon.inflected[`${form.toLowerCase()} ${xpos}`] : undefined;
  if (seen) return seen;
  if (upos === 'NOUN' && SINGULARS.has(form.toLowerCase())) return SINGULARS.get(form.toLowerCase())!;
  if (form === 'nt') return 'not';

  let likeliest: string | undefined;
  for (const best of bestFirst(scores)) {
    const lemma = applyLemmaRule(form, rules[best] ?? '');
    if (lemma === undefined || (isInflected && wouldDouble(lemma, form))) continue;
    if (!isInflected) return lemma;
    const known = [lemma, lemma.replace(/(.)\1$/, '$1')].find((option) => isKnown(option, upos, lexicon));
    if (known) return known;
    likeliest ??= lemma;
  }
  // Few words end in "ie", and the dictionary has those.
  return (isInflected ? likeliest?.replace(/(?<=[^aeiou])ie$/, 'y') : likeliest) ?? form;
}

/** The first is nearly always taken, so the others are ranked only if they are asked for. */
function* bestFirst(scores: Float32Array): Generator<number> {
  yield argmax(scores);
  yield* [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!).slice(1, RULES_TRIED);
}

const lemmaSets = new Map<string, ReadonlySet<string>>();

function isKnown(lemma: string, upos: string, { lemmas }: Lexicon): boolean {
  const list = lemmas[upos] ?? '';
  if (!lemmaSets.has(list)) lemmaSets.set(list, new Set(list.match(/[^ ]+/g)));
  return lemmaSets.get(list)!.has(lemma);
}

/** "Stared" cannot come from "star", which gives "starred". */
function wouldDouble(lemma: string, form: string): boolean {
  return /^[^aeiou]+[aeiou][^aeiouwxy]$/.test(lemma) && [`${lemma}ed`, `${lemma}ing`].includes(form.toLowerCase());
}
