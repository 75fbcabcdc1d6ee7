import type { Sentence } from '../graph/sentence';
import { replace, type TextEdit } from '../text/edits';
import { notedVariables } from './note-lines';
import { renameVariables, variableMentions } from './variables';

const NUMBERED = /^s(\d+)(\p{Ll}+)(\d*)$/u;

/** What the sentence's own variables become under another number, whatever numbers they have now. */
export function renumberedVariables(sentence: Sentence, number: number): Map<string, string> {
  const own = new Set([...sentence.variables.keys(), sentence.nameOf(sentence.syntax.document?.variable)]);
  const isRegular = (variable: string): boolean => Number(NUMBERED.exec(variable)?.[1]) === sentence.number;
  // An alignment line whose node has gone still belongs here, as does a node that a note offers.
  for (const mention of [...variableMentions(sentence), ...notedVariables(sentence)])
    if (isRegular(sentence.nameOf(mention))) own.add(sentence.nameOf(mention));

  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const variable of [...own].sort((a, b) => Number(isRegular(b)) - Number(isRegular(a)))) {
    const [, , letters, digits] = NUMBERED.exec(variable) ?? [];
    if (!letters) continue;
    let name = `s${number}${letters}${digits}`;
    for (let count = 2; taken.has(name); count++) name = `s${number}${letters}${count}`;
    taken.add(name);
    names.set(variable, name);
  }
  return names;
}

/** Changes `# :: sntN` and the sentence's variables. `outside` gives the new names of other sentences' variables. */
export function renumber(
  sentence: Sentence,
  number: number,
  outside: (variable: string) => string | undefined = () => undefined,
): TextEdit[] {
  const own = renumberedVariables(sentence, number);
  const isOwn = (variable: string): boolean =>
    sentence.variables.has(variable) || variable === sentence.syntax.document?.variable?.text;
  const written = sentence.syntax.header.number;
  return [
    ...(written && sentence.number !== number ? [replace(written, `${number}`)] : []),
    ...renameVariables(sentence, (variable) => (isOwn(variable) ? undefined : outside(variable)) ?? own.get(variable)),
  ];
}
