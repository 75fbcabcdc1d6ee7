import type { GlossedWord, Morpheme } from '../graph/interlinear';

const AFFIX = /^[-=]|[-=]$/;

/** The part of a gloss that is no abbreviation: "go by" in `go.by.PST`. Empty if it has none. */
export function lexicalGloss(gloss = ''): string {
  const parts = gloss.split('/')[0]!.split(/[^\p{L}\p{M}\p{N}'’]+/u);
  return parts
    .filter((part) => /^\p{Lu}?[\p{Ll}\p{Lo}\p{M}'’]+$/u.test(part) || gloss === 'I')
    .join(' ')
    .toLowerCase();
}

/** The morpheme that carries a word's meaning: the longest that is neither an affix nor glossed as grammar. */
export function stemOf({ morphemes }: GlossedWord): Morpheme | undefined {
  if (morphemes.length < 2) return morphemes[0];
  const rank = ({ form, gloss }: Morpheme): number =>
    (AFFIX.test(form) ? 0 : 200) + (lexicalGloss(gloss) ? 100 : 0) + form.length;
  return morphemes.reduce((best, morpheme) => (rank(morpheme) > rank(best) ? morpheme : best));
}

/** By the Leipzig rules, grammatical glosses are the ones in capitals. Some projects write only "Neg". */
export function abbreviationsOf({ gloss, morphemes }: GlossedWord): string[] {
  const glosses = morphemes.some((morpheme) => morpheme.gloss) ? morphemes.map((morpheme) => morpheme.gloss) : [gloss];
  const found = glosses.join(' ').match(/(?<!\p{L})(?:\p{Lu}{2,}|[Nn]eg)(?!\p{L})/gu) ?? [];
  return found.map((each) => each.toUpperCase());
}

/** What the word means, in the language of its glosses. */
export function meaningOf(word: GlossedWord): string {
  return lexicalGloss(stemOf(word)?.gloss ?? word.gloss);
}
