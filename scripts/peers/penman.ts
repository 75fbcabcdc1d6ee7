// Compares the triples that we read with those of Python's penman: tsx scripts/peers/penman.ts DATA PYTHON
import { triplesOf, type Triple } from '../../server/src/graph/triples';
import { ANNOTATIONS, graphsIn } from './corpus';
import { askPython } from './python';

const DECODE = `import penman, penman.models.amr
def function(text):
    try:
        return penman.decode(text, model=penman.models.amr.model).triples
    except penman.DecodeError:
        return None`;

const [folder = '.', python = 'python3'] = process.argv.slice(2);
const graphs = await graphsIn(folder, ANNOTATIONS);
const { results } = askPython<Triple[] | null>(
  python,
  DECODE,
  graphs.map(({ text }) => text),
);

const keys = (triples: Triple[]): string[] => triples.map((triple) => triple.join(' ').normalize());
const outcomes = new Map<string, string[]>();
graphs.forEach(({ place, sentence }, index) => {
  const ours = keys(triplesOf(sentence));
  const theirs = results[index] && keys(results[index]);
  const extra = [
    ...ours.filter((key) => !theirs?.includes(key)),
    ...(theirs ?? []).filter((key) => !ours.includes(key)),
  ];
  const reading = !theirs ? 'penman refuses' : extra.length ? 'other triples' : 'same triples';
  const outcome = `${reading}, and we report ${sentence.isWellFormed ? 'no' : 'a'} slip`;
  if (!outcomes.has(outcome)) outcomes.set(outcome, []);
  outcomes.get(outcome)!.push(theirs ? `${place} ${extra.join(' | ')}` : place);
});
for (const [outcome, places] of outcomes) {
  console.log(`${places.length}: ${outcome}`);
  if (outcome !== 'same triples, and we report no slip') for (const place of places) console.log(`  ${place}`);
}
