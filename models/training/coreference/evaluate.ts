// From GUM's words to drafted links. Usage: npx tsx models/training/coreference/evaluate.ts DATA dev|test [--errors]
import { isIdentity } from '../../../server/src/document/related-sentences';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { TreebankSentence } from '../../../server/src/language/conllu';
import { asSplit } from '../data/splits';
import { readGumDocuments } from '../data/treebanks';
import { Counts } from '../document/counts';
import { draftText } from '../document/drafts';
import { mentionsOf } from './gum';

/** The entities of the mentions that one of the words heads. */
function entitiesAt(sentence: TreebankSentence, words: readonly number[]): string[] {
  return mentionsOf(sentence)
    .filter(({ first, last }) => {
      const isHead = (word: number): boolean => sentence.words[word]!.head < first || sentence.words[word]!.head > last;
      const isConjunction = (word: number): boolean =>
        sentence.words[word]!.relation === 'cc' && isHead(sentence.words[sentence.words[word]!.head]!.head);
      return words.some((word) => word >= first && word <= last && (isHead(word) || isConjunction(word)));
    })
    .map(({ entity }) => entity);
}

async function main(data: string, name: string, showsErrors: boolean): Promise<void> {
  const [split, inference, counts] = [asSplit(name), new OnnxInference({ folder: 'models' }), new Counts()];
  for (const { name, sentences } of readGumDocuments(data, split)) {
    const forms = sentences.map(({ words }) => words.map(({ form }) => form));
    const { triples, places } = await draftText(name, forms, inference);
    // A link is wanted for each entity in each sentence after its first.
    const seen = new Set<string>();
    const wanted = new Set(
      sentences.flatMap((sentence, at) =>
        [...new Set(mentionsOf(sentence).map(({ entity }) => entity))]
          .filter((entity) => seen.size === seen.add(entity).size)
          .map((entity) => `${at} ${entity}`),
      ),
    );
    counts.wanted += wanted.size;
    for (const [source, role, target] of triples) {
      const [a, b] = [places.get(source), places.get(target)];
      if (!isIdentity({ role }) || !a || !b || a.sentence === b.sentence) continue;
      const [ofA, ofB] = [a, b].map(({ sentence, words }) => entitiesAt(sentences[sentence]!, words));
      const entity = ofB!.find((each) => ofA!.includes(each));
      counts.written++;
      if (entity) counts.right++;
      if (wanted.delete(`${b.sentence} ${entity}`)) counts.found++;
      const [from, to] = [a, b].map(({ sentence, words }) => words.map((word) => forms[sentence]![word]).join(' '));
      if (showsErrors && split !== 'test' && !entity)
        console.log(`${name}\twrong\t${role}\t${source}\t${from}\t${target}\t${to}`);
    }
    for (const [at, entity] of showsErrors && split !== 'test' ? Array.from(wanted, (each) => each.split(' ')) : []) {
      const { first, last } = mentionsOf(sentences[Number(at)]!).find((each) => each.entity === entity)!;
      console.log(`${name}\tmissed\t${at}\t${forms[Number(at)]!.slice(first, last + 1).join(' ')}`);
    }
  }
  console.log(`Links across sentences: ${counts.toString()}`);
}

void main(process.argv[2]!, process.argv[3]!, process.argv.includes('--errors'));
