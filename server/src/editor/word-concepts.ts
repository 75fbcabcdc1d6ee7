import { analyse } from '../language/analysis';
import { ENGLISH, languageOf } from '../language/identify';
import type { Inference } from '../language/inference';
import { TextRefused } from '../language/parser';
import { fragmentCandidates } from '../predict/draft/english/concepts';
import { loadLexicon } from '../predict/draft/english/lexicon';
import { rank } from '../predict/draft/english/ranking';

/** For each English word, its concepts in this sentence from the likeliest down, and then its plain lemma. */
export async function conceptsOfWords(forms: readonly string[], inference: Inference): Promise<string[][]> {
  if (!forms.length || (await languageOf(forms.join(' '))) !== ENGLISH) return [];
  try {
    const [{ tree }, lexicon] = [await analyse(forms, inference, true), await loadLexicon(inference)];
    return tree.words.map((word) => {
      const fragments = rank(fragmentCandidates(word, tree, lexicon), lexicon.fragments).map(({ value }) => value);
      return [...new Set([...fragments.filter((fragment) => !fragment.includes(' ')), word.lemma.toLowerCase()])];
    });
  } catch (error) {
    if (error instanceof TextRefused) return [];
    throw error;
  }
}
