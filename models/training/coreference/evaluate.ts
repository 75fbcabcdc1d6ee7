// From GUM's words to drafted links. Usage: npx tsx models/training/coreference/evaluate.ts DATA dev|test
import { isIdentity } from '../../../server/src/document/related-sentences';
import type { Sentence } from '../../../server/src/graph/sentence';
import type { Triple } from '../../../server/src/graph/triples';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { TreebankSentence } from '../../../server/src/language/conllu';
import { mentionsOf as graphMentions } from '../../../server/src/predict/discourse/mentions';
import { asSplit } from '../data/splits';
import { readGumDocuments } from '../data/treebanks';
import { Counts } from '../document/counts';
import { draftText, type DraftedText } from '../document/drafts';
import { entitiesAt, mentionsOf } from './gum';

/** Each name is linked to the last equal one, and each pronoun to the last with its person and number. */
function simpleRules(sentences: readonly Sentence[]): Triple[] {
  const latest = new Map<string, string>();
  return sentences.flatMap((sentence, at) => {
    const keyed = graphMentions(sentence, at)
      .filter(({ name, person }) => name ?? person)
      .map(({ key, person, number, variable }) => [`${key} ${person} ${number}`, variable] as const);
    const links = keyed.flatMap(([key, variable]): Triple[] =>
      latest.has(key) ? [[latest.get(key)!, ':same-entity', variable]] : [],
    );
    for (const [key, variable] of keyed) latest.set(key, variable);
    return links;
  });
}

/** A link is wanted for each entity in each sentence after its first. */
function wantedIn(sentences: readonly TreebankSentence[]): Set<string> {
  const [seen, wanted] = [new Set<string>(), new Set<string>()];
  for (const [at, sentence] of sentences.entries()) {
    for (const entity of new Set(mentionsOf(sentence).map((mention) => mention.entity))) {
      if (seen.has(entity)) wanted.add(`${at} ${entity}`);
      seen.add(entity);
    }
  }
  return wanted;
}

/** GUM has no mention for what is unspoken, such as the "you" of a command, so links with such an end do not count. */
function tally(
  sentences: readonly TreebankSentence[],
  { places }: DraftedText,
  links: readonly Triple[],
  counts: Counts,
): void {
  const wanted = wantedIn(sentences);
  counts.wanted += wanted.size;
  for (const [source, role, target] of links) {
    const [a, b] = [places.get(source), places.get(target)];
    if (!isIdentity({ role }) || !a?.words.length || !b?.words.length || a.sentence === b.sentence) continue;
    const [ofA, ofB] = [a, b].map(({ sentence, words }) => entitiesAt(sentences[sentence]!, words));
    const entity = ofB!.find((each) => ofA!.includes(each));
    counts.written++;
    if (entity) counts.right++;
    if (wanted.delete(`${b.sentence} ${entity}`)) counts.found++;
  }
}

async function main(data: string, split: string): Promise<void> {
  const inference = new OnnxInference({ folder: 'models' });
  const [simple, drafted] = [new Counts(), new Counts()];
  for (const { name, sentences } of readGumDocuments(data, asSplit(split))) {
    const text = await draftText(
      name,
      sentences.map(({ words }) => words.map(({ form }) => form)),
      inference,
    );
    tally(sentences, text, simpleRules(text.sentences), simple);
    tally(sentences, text, text.triples, drafted);
  }
  console.log(`Simple rules: ${simple.toString()}\nDrafted: ${drafted.toString()}`);
}

void main(process.argv[2]!, process.argv[3]!);
