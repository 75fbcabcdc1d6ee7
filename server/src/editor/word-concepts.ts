import { analyse } from '../language/analysis';
import { ENGLISH, languageOf } from '../language/identify';
import type { Inference } from '../language/inference';
import { TextRefused } from '../language/parser';
import { rankSenses, type SenseTable } from '../predict/senses/senses';
import { entryKeys, slotsOf } from '../predict/senses/slots';
import { own } from '../text/tables';

/** For each English word, its senses in this sentence from the likeliest down, and then its plain lemma. */
export async function conceptsOfWords(forms: readonly string[], inference: Inference): Promise<string[][]> {
  if (!forms.length || (await languageOf(forms.join(' '))) !== ENGLISH) return [];
  try {
    const { tree } = await analyse(forms, inference, true);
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
