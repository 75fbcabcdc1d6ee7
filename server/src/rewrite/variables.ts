import type { Sentence } from '../graph/sentence';
import { itemsOf } from '../syntax/header';
import type { Lexeme } from '../syntax/tree';
import { replace, type TextEdit } from '../text/edits';
import { notedVariables } from './note-lines';
import { wordsOnRelations } from './relation-lines';

/** `s12` in a UMR sentence with that number, and in an AMR whose variables already follow UMR's convention. */
export function variablePrefix(sentence: Sentence): string {
  if (sentence.dialect === 'umr' && sentence.number !== undefined) return `s${sentence.number}`;
  return /^s\d+(?=\p{L})/u.exec(sentence.top?.variable ?? '')?.[0] ?? (sentence.dialect === 'umr' ? 's1' : '');
}

/** Hands out variables that neither the sentence nor an earlier call has used. */
export function variableMaker(sentence: Sentence): (concept: string) => string {
  const taken = new Set(
    [...variableMentions(sentence), ...notedVariables(sentence)].map((mention) => sentence.nameOf(mention)),
  );
  const prefix = variablePrefix(sentence);
  return (concept) => freshVariable(prefix, concept, taken);
}

/** The concept's first letter, then a number if that is taken. The new variable is added to `taken`. */
export function freshVariable(prefix: string, concept: string, taken: Set<string>): string {
  const stem = prefix + (/^[a-z]/.exec(concept.normalize('NFD').toLowerCase())?.[0] ?? 'x');
  let variable = stem;
  for (let count = 2; taken.has(variable); count++) variable = stem + count;
  taken.add(variable);
  return variable;
}

/** Every place in the block where a variable can stand: definitions, references, alignment lines and relations. */
export function variableMentions(sentence: Sentence): Lexeme[] {
  const { alignments, document } = sentence.syntax;
  const mentions = [
    ...sentence.nodes.map((node) => node.tree.variable),
    // Where variables are numbers, a constant can be spelt like one.
    ...sentence.edges.map(({ branch: { target }, value }) =>
      target?.kind === 'atom' && !sentence.variables.has(value ?? '') ? target : undefined,
    ),
    ...alignments.map((line) => line.variable),
    document?.variable,
    ...(document?.groups ?? []).flatMap((group) => group.triples.flatMap(({ source, target }) => [source, target])),
  ];
  return mentions.filter((mention) => mention !== undefined);
}

/** The variables in `# ::decided g :source t` lines. */
function recordedMentions({ syntax }: Sentence): Lexeme[] {
  return syntax.header.fields.flatMap(({ key, value }) => (key === 'decided' ? itemsOf(value) : []));
}

/** The variables in a part of the document graph that a slip has kept from being read. */
function unreadMentions({ source, syntax: { document, sections } }: Sentence): Lexeme[] {
  if (!sections.document) return [];
  const from = document?.end ?? sections.document.body.start;
  const words = source.slice(from, sections.document.end).matchAll(/#.*|[^\s():]+/g);
  return Array.from(words, ({ 0: text, index }) => ({ text, start: from + index, end: from + index + text.length }));
}

/** Renames variables throughout one block. A concept that is spelt like one is left alone. */
export function renameVariables(sentence: Sentence, newName: (variable: string) => string | undefined): TextEdit[] {
  return [
    ...variableMentions(sentence),
    ...recordedMentions(sentence),
    ...notedVariables(sentence),
    ...wordsOnRelations(sentence),
    ...unreadMentions(sentence),
  ].flatMap((mention) => {
    const name = newName(sentence.nameOf(mention));
    return name === undefined || name === mention.text ? [] : [replace(mention, name)];
  });
}
