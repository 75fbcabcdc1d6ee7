import { encoderInputs } from '../../../language/encoder';
import { outputRows, type Inference } from '../../../language/inference';
import { MASK_PIECE } from '../../../language/pieces';
import { lowerForm, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import type { ClausePair } from '../patterns/clause-pairs';

/**
 * The parser's view of both predicates and both clauses, and of the place between them. The subordinator is masked,
 * so that what is learnt from "because" and "after" carries over to "since".
 */
export async function pairVector(tree: Tree, pair: ClausePair, inference: Inference): Promise<Float32Array> {
  const { matrix, subordinate, subordinator } = pair;
  const words = tree.subtree(tree.topOf(matrix)).filter((word) => !subordinator.slice(1).includes(word));
  const forms = words.map(({ form }) => form);
  const pieces = await inference.pieces(forms);
  const masked = words.map((word, at) => (word === subordinator[0] ? [MASK_PIECE] : (pieces[at] ?? [])));
  const vectors = outputRows(await inference.run('parser', encoderInputs(forms, masked)), 'vectors');

  const inner = tree.subtree(subordinate);
  const outer = tree.subtree(matrix).filter((word) => !inner.includes(word));
  const groups = [[subordinator[0] ?? subordinate], [matrix], [subordinate], outer, inner];
  const width = vectors[0]?.length ?? 0;
  const means = new Float32Array(groups.length * width);
  groups.forEach((group, at) => {
    const rows = vectors.filter((_, position) => group.some((word) => word === words[position]));
    const mean = means.subarray(at * width, (at + 1) * width);
    for (const row of rows) row.forEach((value, column) => (mean[column] = (mean[column] ?? 0) + value / rows.length));
  });
  return means;
}

/** What a grammar would consult: tense, aspect, modals, negation and order. Each counts alone and with the subordinator. */
export function pairCues(tree: Tree, pair: ClausePair): string[] {
  const { matrix, subordinate, subordinator } = pair;
  const [first] = subordinator.length ? subordinator : tree.subtree(subordinate);
  const order = subordinate.index < matrix.index ? 'before' : 'after';
  const cues = [
    order,
    `${order} ${tree.words[(first?.index ?? 0) - 1]?.form === ',' ? 'a comma' : 'no comma'}`,
    `tenses ${tenseOf(tree, matrix)} / ${tenseOf(tree, subordinate)}`,
    ...clauseCues(tree, matrix).map((cue) => `V1 ${cue}`),
    ...clauseCues(tree, subordinate).map((cue) => `V2 ${cue}`),
  ];
  const name = subordinator.map(lowerForm).join(' ').replace('whilst', 'while') || 'participle';
  return [...new Set([...cues, `${name}:`, ...cues.map((cue) => `${name}: ${cue}`)])];
}

const STATIVE =
  /^(?:be|have|seem|appear|look|sound|feel|know|want|need|like|love|believe|think|understand|contain|lack|own|mean|remain|require|depend|belong|cost|prefer|allow|include)$/;

function clauseCues(tree: Tree, predicate: Word): string[] {
  const subject = tree.child(predicate, 'nsubj', 'expl');
  const isStative = predicate.upos !== 'VERB' || STATIVE.test(predicate.lemma);
  return [
    `lemma ${predicate.lemma.toLowerCase()}`,
    `tense ${tenseOf(tree, predicate)}`,
    isStative ? 'state' : 'event',
    `subject ${subject ? (subject.entity ?? subject.upos) : 'none'}`,
    ...tree.children(predicate, 'aux', 'advmod').map((word) => `with ${word.lemma.toLowerCase()}`),
  ];
}

function tenseOf(tree: Tree, predicate: Word): string {
  const verbs = tree.verbGroup(predicate);
  const [first] = verbs;
  if (!first) return 'none';
  const tense = first.xpos === 'VBZ' ? 'VBP' : first.xpos;
  const perfect = verbs.some((verb) => verb !== predicate && verb.lemma === 'have') ? ' perfect' : '';
  return `${tense}${perfect}${predicate !== first && predicate.xpos === 'VBG' ? ' progressive' : ''}`;
}
