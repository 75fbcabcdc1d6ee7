import { probabilityOf, rank, type SemanticLabels } from './answers';
import { batchesOf } from './batches';
import type { Dependencies, ParserLabels } from './dependencies';
import { outputRows, type Inference, type Tensors } from './inference';
import { possiblePredicates, predicateInputs, readPredicates } from './predicates';
import type { RolesetTable } from './rolesets';
import type { Scored } from './scored';
import type { Parse, Word } from './word';

const NOMINAL = /^(?:NOUN|PROPN|PRON)$/;
const FUNCTION_WORD = /^(?:ADP|AUX|CCONJ|PART|PUNCT|SCONJ)$/;
const WORD_TASKS = [
  'predicate',
  'frame',
  'entity',
  'nameType',
  'antecedent',
  'graphRole',
  'clauseRelation',
  'event',
  'aspect',
];

/** Adds senses, arguments, kinds of entity and the like to one parsed sentence. `inputs` are its word pieces. */
export async function addSemantics(inference: Inference, parse: Dependencies, inputs: Tensors): Promise<Parse> {
  const model = (await inference.metadata('semantics')) as SemanticLabels;
  const table = (await inference.metadata('rolesets')) as RolesetTable;
  const { relation: relations } = (await inference.metadata('parser')) as ParserLabels;
  const possible = possiblePredicates(table, parse.words);
  const batches = batchesOf(inference);
  const outputs = await batches.run('semantics', {
    ...inputs,
    ...predicateInputs(table, parse.words, possible, relations),
    syntax: matrix(parse.vectors),
  });
  await batches.inTurn();

  const predicates = readPredicates(table, possible, outputs, model, parse.words.length);
  const wordRows = (name: string): Float32Array[] => outputRows(outputs, name, parse.words.length);
  const rows = new Map(WORD_TASKS.map((task) => [task, wordRows(task)]));
  const words = parse.words.map(({ index, form, lemma, upos, xpos, features, head, relation }): Word => {
    const answer = (task: string): Scored[] =>
      rank(model.labels[task]!, rows.get(task)![index]!, model.temperatures[task]);
    const chance = (task: string): number => probabilityOf(answer(task), 'yes');
    const antecedents = (): Scored<number>[] => {
      const places = Array.from({ length: index + 1 }, (_, at) => at);
      return rank(places, rows.get('antecedent')![index]!, model.temperatures.antecedent).filter(
        ({ value }) => value < index,
      );
    };
    const predicate = predicates.get(index);
    const probability = predicate ? chance('predicate') : 0;
    const rolesetInGraph = predicate ? chance('frame') : 0;
    const entities = NOMINAL.test(upos) ? answer('entity') : undefined;
    const isPredicate = predicate && (upos === 'VERB' || Math.max(probability, rolesetInGraph) >= 0.5);
    const hasContent = !FUNCTION_WORD.test(upos);
    // Every word has every field, as the engine reads objects of one shape several times as fast.
    return {
      index,
      form,
      lemma,
      upos,
      xpos,
      features,
      head,
      relation,
      predicate: isPredicate ? { ...predicate, probability } : undefined,
      rolesetInGraph: predicate && rolesetInGraph,
      entities,
      entity: upos === 'PRON' ? undefined : entities?.[0]!.value,
      nameTypes: upos === 'PROPN' ? answer('nameType') : undefined,
      antecedents: upos === 'PRON' ? antecedents() : undefined,
      graphRoles: hasContent ? answer('graphRole') : undefined,
      clauseRelations: hasContent ? answer('clauseRelation') : undefined,
      event: upos === 'PUNCT' ? undefined : { probability: chance('event'), aspects: answer('aspect') },
    };
  });
  return {
    words,
    vectors: parse.vectors,
    meanings: wordRows('vectors'),
    spellings: wordRows('spellings'),
  };
}

function matrix(rows: readonly Float32Array[]): Tensors[string] {
  const width = rows[0]!.length;
  const values = new Float32Array(rows.length * width);
  rows.forEach((row, at) => values.set(row, at * width));
  return { data: values, dims: [rows.length, width] };
}
