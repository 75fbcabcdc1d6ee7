import { couldBeEnglish } from '../language/english';
import type { Inference } from '../language/inference';
import { parseWords, TextRefused } from '../language/parser';
import { Tree } from '../language/tree';
import { own, rankSenses, type SenseTable } from '../predict/senses/senses';
import { entryKeys, slotsOf } from '../predict/senses/slots';

/** For each English word, its senses in this sentence from the likeliest down, and then its plain lemma. */
export async function conceptsOfWords(forms: readonly string[], inference: Inference): Promise<string[][]> {
  if (!forms.length || !couldBeEnglish(forms, await inference.pieces(forms))) return [];
  try {
    const tree = new Tree((await parseWords(inference, forms)).words);
    const table = (await inference.metadata('senses')) as SenseTable;
    return tree.words.map((word) => {
      const senses = entryKeys(tree, word).flatMap((key) => rankSenses(own(table, key) ?? [], slotsOf(tree, word)));
      return [...new Set([...senses.map(({ concept }) => concept), word.lemma.toLowerCase()])];
    });
  } catch (error) {
    if (error instanceof TextRefused) return [];
    throw error;
  }
}
