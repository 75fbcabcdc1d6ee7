import type { Block } from '../document/block';
import type { BlockEdits } from '../document/document';
import { UMR_VARIABLE } from '../document/summary';
import { variableIndexOf } from '../document/variable-index';
import { alignedWords } from '../graph/nodes';
import type { Node } from '../graph/sentence';
import { mayHaveNotes, notedVariables } from '../rewrite/note-lines';
import { renameVariables, variableMentions, variablePrefix } from '../rewrite/variables';
import type { Span } from '../text/span';
import type { Cursor, Location } from './cursor';
import { Refusal } from '../text/refusal';
import { subjectAt } from './subject';

export interface Definition {
  readonly block: Block;
  readonly node: Node;
}

/** In this sentence, else in the nearest earlier one that defines it, else in a later one. */
export function definitionOf(
  { document, block }: Pick<Cursor, 'document' | 'block'>,
  variable: string,
): Definition | undefined {
  const own = block.sentence.variables.get(variable);
  if (own) return { block, node: own };
  const definer = variableIndexOf(document).resolve(variable, block)?.block;
  return definer && { block: definer, node: definer.sentence.variables.get(variable)! };
}

export function findDefinition(cursor: Cursor): Location | undefined {
  const subject = subjectAt(cursor.sentence, cursor.offset);
  const definition = subject?.kind === 'variable' ? definitionOf(cursor, subject.name) : undefined;
  if (definition) return { block: definition.block, span: definition.node.tree.variable! };
  const [aligned] = subject?.kind === 'word' ? nodesOfWord(cursor, subject.position) : [];
  return aligned && { block: cursor.block, span: aligned.tree.concept ?? aligned.tree };
}

export function findReferences(cursor: Cursor, withDefinition: boolean): Location[] {
  const variable = variableAt(cursor);
  if (!variable) return [];
  return blocksWith(cursor, variable.name).flatMap((block) => {
    const { sentence } = block;
    const skipped = withDefinition ? undefined : sentence.variables.get(variable.name)?.tree.variable;
    return variableMentions(sentence)
      .filter((mention) => mention !== skipped && sentence.nameOf(mention) === variable.name)
      .map((span) => ({ block, span }));
  });
}

/** A node's mentions in its sentence and its words, whichever of them the cursor is on. */
export function findHighlights(cursor: Cursor): Span[] {
  const { sentence } = cursor;
  const subject = subjectAt(sentence, cursor.offset);
  const mentionsOf = (name: string): Span[] =>
    variableMentions(sentence).filter((each) => sentence.nameOf(each) === name);
  if (subject?.kind === 'variable' && !subject.node) return mentionsOf(subject.name);
  const nodes =
    subject?.kind === 'word'
      ? nodesOfWord(cursor, subject.position)
      : subject && 'node' in subject
        ? [subject.node!]
        : [];
  return nodes.flatMap((node) => [
    ...mentionsOf(node.variable),
    ...(node.tree.concept ? [node.tree.concept] : []),
    ...alignedWords(sentence, node).map((position) => sentence.tokens[position]!),
  ]);
}

export function variableAt({ sentence, offset }: Cursor): { name: string; span: Span } | undefined {
  const subject = subjectAt(sentence, offset);
  return subject?.kind === 'variable' ? subject : undefined;
}

export function rename(cursor: Cursor, wanted: string): BlockEdits {
  const name = wanted.trim().normalize();
  const old = variableAt(cursor)?.name;
  const definition = old === undefined ? undefined : definitionOf(cursor, old);
  if (old === undefined || !definition) throw new Refusal('Only a variable that has a node can be renamed.');
  if (name === old) return new Map();
  checkName(cursor, definition, name);
  // The index does not know what review notes mention.
  const index = variableIndexOf(cursor.document);
  const noting = cursor.document.blocks.filter(
    (block) => mayHaveNotes(block.text) && index.resolve(old, block)?.block === definition.block,
  );
  const blocks = [...blocksWith(cursor, old), ...noting];
  const renamed = (variable: string): string | undefined => (variable === old ? name : undefined);
  return new Map(blocks.map((block) => [block, renameVariables(block.sentence, renamed)]));
}

function checkName({ document }: Cursor, { block, node }: Definition, name: string): void {
  const { sentence } = block;
  if (!/^\p{L}[\p{L}\p{M}\d_-]*$/u.test(name))
    throw new Refusal('A variable is a letter, followed by letters or digits.');
  const prefix = variablePrefix(sentence);
  if (sentence.dialect === 'umr' && `s${UMR_VARIABLE.exec(name)?.[1]}` !== prefix) {
    throw new Refusal(
      `A variable of this sentence is ${prefix}, a small letter and perhaps a number, as in ${prefix}x2.`,
    );
  }
  if (sentence.nodes.some((other) => other !== node && other.variable === node.variable)) {
    throw new Refusal(`${node.variable} is defined twice. Use the quick fix on the second definition first.`);
  }
  const index = variableIndexOf(document);
  if (index.isInConflict(node.variable))
    throw new Refusal(`${node.variable} is in a merge conflict. Resolve that first.`);
  const isInUse = [...variableMentions(sentence), ...notedVariables(sentence)].some(
    (mention) => sentence.nameOf(mention) === name,
  );
  if (isInUse || index.defining(name).length || index.mentioning(name).length)
    throw new Refusal(`${name} is already in use.`);
}

/** The block that defines a variable, and the others that mean that same definition by it. */
function blocksWith(cursor: Cursor, variable: string): Block[] {
  const home = definitionOf(cursor, variable)?.block ?? cursor.block;
  return [...new Set([home, ...blocksMentioning({ ...cursor, block: home }, variable)])];
}

/** The other blocks that refer to a variable of this one. */
export function blocksMentioning({ document, block }: Pick<Cursor, 'document' | 'block'>, variable: string): Block[] {
  return [...variableIndexOf(document).mentioningOf(variable, block)];
}

export function nodesOfWord({ sentence }: Cursor, position: number): Node[] {
  return sentence.nodes.filter((node) => alignedWords(sentence, node).includes(position));
}
