import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { summaryOf } from '../document/summary';
import { variableIndexOf } from '../document/variable-index';
import { isRunningText, rowsOf } from '../graph/interlinear';
import { alignedWords } from '../graph/nodes';
import { fits, GraphPattern } from '../graph/pattern';
import { printRelation, tripleOf } from '../graph/relations';
import { textOf, type Span } from '../text/span';
import { headOf } from './cursor';

export interface Hit {
  readonly span: Span;
  /** Empty for a word that has no node. */
  readonly variable: string;
  /** What was found, on one line. */
  readonly graph: string;
}

export type Query = (document: Document, block: Block) => Hit[];

const GLOSS = /^gloss:\s*(.+)$/i;
const RELATION = /^\(\s*([^\s()/]+)\s+(:[^\s()/]+)\s+([^\s()/]+)\s*\)$/;
const ROLE = /^:[^\s()/]+$/;
const GLOSS_PARTS = /[^\s.=:;\\<>~-]+/g;

/** Throws a `PatternError` for a graph that cannot be read. */
export function readQuery(written: string): Query {
  const text = written.trim().normalize();
  const gloss = GLOSS.exec(text)?.[1];
  if (gloss) return glosses(gloss);
  const [, source, role, target] = RELATION.exec(text) ?? [];
  if (source && role && target) return relations(source, role, target);
  const queries = [nodes(new GraphPattern(text)), ...(ROLE.test(text) ? [relations('*', text, '*')] : [])];
  return (document, block) => queries.flatMap((query) => query(document, block));
}

function nodes(pattern: GraphPattern): Query {
  return (_, block) =>
    (pattern.mayMatch(block.text) ? pattern.findIn(block.sentence) : []).map((node) => ({
      span: headOf(node),
      variable: node.variable,
      graph: textOf(block.text, node.tree).replace(/\s+/g, ' '),
    }));
}

/** An end is given by its concept, its variable, or a keyword such as `author`. */
function relations(source: string, role: string, target: string): Query {
  return (document, block) =>
    block.sentence.relations.flatMap((relation) => {
      const [from, spelt, to] = tripleOf(relation);
      if (!fits(role, spelt) && !fits(role, relation.role)) return [];
      const conceptOf = (end: string): string => {
        const owner = block.sentence.variables.has(end) ? block : variableIndexOf(document).resolve(end, block)?.block;
        return (owner && summaryOf(owner).nodes.find(({ variable }) => variable === end)?.concept) ?? end;
      };
      const concepts = { source: conceptOf(from), role: spelt, target: conceptOf(to) };
      const fitsEnd = (glob: string, end: 'source' | 'target'): boolean =>
        fits(glob, concepts[end]) || fits(glob, relation[end]);
      if (!fitsEnd(source, 'source') || !fitsEnd(target, 'target')) return [];
      return [{ span: relation.triple, variable: relation.target, graph: printRelation(concepts) }];
    });
}

/** A word or morpheme gloss in any language, whole or one part of it: `PST` finds `go.PST-3SG`. */
function glosses(glob: string): Query {
  const isWanted = (gloss: string): boolean =>
    [gloss, ...(gloss.match(GLOSS_PARTS) ?? [])].some((part) => fits(glob, part));
  return (_, { sentence }) => {
    const rows = rowsOf(sentence).filter((row) => row.currentLabel.includes('Gloss') && !isRunningText(row));
    return sentence.tokens.flatMap((span, word) => {
      const cell = rows.map(({ cells }) => cells?.[word]).find((items) => items?.some(isWanted));
      if (!cell) return [];
      const node = sentence.nodes.find((each) => alignedWords(sentence, each).includes(word));
      return [{ span, variable: node?.variable ?? '', graph: `${sentence.words[word]}: ${cell.join(' ')}` }];
    });
  };
}
