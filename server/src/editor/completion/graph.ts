import { edgeOf, lemmaOf, nameWords } from '../../graph/nodes';
import type { Edge, Node } from '../../graph/sentence';
import { baseRole } from '../../graph/triples';
import { alignNodes } from '../../rewrite/alignment';
import { freshVariable, variableMentions, variablePrefix } from '../../rewrite/variables';
import { quote } from '../../syntax/print';
import { describeRole } from '../entries';
import { precedentsAt } from '../precedents';
import { conceptOptions } from './concepts';
import type { Completion, ConceptOption, Typing } from './item';
import { rolesFor } from './roles';

export async function inGraph(typing: Typing): Promise<Completion[]> {
  const { sentence, word, typed, before } = typing;
  const node = sentence.nodes.findLast(
    ({ tree }) => tree.start < word.start && (word.start < tree.end || !tree.closed),
  );
  const edge = node?.edges.find(({ branch }) => (branch.role.mark ?? branch.role).end === before.length);

  if (typed.startsWith(':')) return node ? roles(typing, node) : [];
  if (before.endsWith('/')) return node ? concepts(typing, node) : [];
  if (before.endsWith('(')) return node?.tree.concept ? [] : newNodes(typing, node?.parent, '', '');
  if (edge) return edge.branch.target?.kind === 'node' ? [] : targets(typing, edge);
  return node ? roles(typing, node) : sentence.top ? [] : newNodes(typing, undefined, '(', ')');
}

async function roles(typing: Typing, node: Node): Promise<Completion[]> {
  const { vocabulary, sentence, word, typed, advisor } = typing;
  // A concept is wanted next, and the parser can have its answer ready by then.
  advisor.prepareConcepts(sentence.words);
  const own = node.edges.find(({ branch }) => branch.start === word.start);
  const edges = node.edges.filter((edge) => edge !== own);
  const options = rolesFor(typing, { concept: node.concept, edges }, await precedentsAt(typing));
  // Inverses would double the list, so they appear once a role has been spelt out.
  const spelt = options.find(({ role }) => typed.startsWith(role) && vocabulary.role(role)?.takes !== 'constant');
  const inverse =
    spelt && !/^:ARG|-of$/.test(spelt.role) ? [{ role: `${spelt.role}-of`, meaning: 'The inverse.' }] : [];
  const leadsOn = !own?.branch.target;
  return [...options, ...inverse].map(({ role, meaning }) => {
    const entry = vocabulary.role(baseRole(role));
    return {
      label: role,
      kind: 'role',
      description: meaning,
      documentation: entry && describeRole(entry, baseRole(role), sentence.dialect),
      filter: typed.startsWith(':') ? role : role.slice(1),
      text: [leadsOn && sentence.source[word.end] !== ' ' ? `${role} ` : role, ''],
      leadsOn,
    };
  });
}

async function targets(typing: Typing, edge: Edge): Promise<Completion[]> {
  const { sentence, vocabulary } = typing;
  if (edge.source.concept === 'name') return nameParts(typing);
  const role = vocabulary.role(edge.role);
  const values = Object.entries(role?.values ?? {}).map(([label, description]): Completion => ({
    label,
    kind: 'value',
    description,
  }));
  const wiki = edge.role === ':wiki' && edgeOf(edge.source, ':name') ? [quote(nameWords(edge.source).join('_'))] : [];
  if (role?.takes === 'constant') return [...wiki.map((label): Completion => ({ label, kind: 'value' })), ...values];

  const variables = sentence.nodes
    .filter((node) => node !== edge.source && node.variable && node.concept !== 'name')
    .map((node): Completion => ({
      label: node.variable,
      kind: 'variable',
      description: [node.concept, ...nameWords(node)].join(' '),
      filter: `${node.variable} ${node.concept} ${nameWords(node).join(' ')}`,
    }));
  const nodes = await newNodes(typing, edge, '(', ')');
  const fromWords = nodes.filter(({ kind }) => kind === 'word');
  return [...values, ...fromWords, ...variables, ...nodes.slice(fromWords.length)];
}

function nameParts({ sentence }: Typing): Completion[] {
  const capitalsFirst = (word: string): number => (/^\p{Lu}/u.test(word) ? 0 : 1);
  return [...new Set(sentence.words)]
    .sort((a, b) => capitalsFirst(a) - capitalsFirst(b))
    .map((word) => ({ label: quote(word), kind: 'word', filter: word }));
}

/** A whole node, with a fresh variable and its alignment line. */
async function newNodes(typing: Typing, edge: Edge | undefined, open: string, close: string): Promise<Completion[]> {
  const { sentence, word } = typing;
  const others = variableMentions(sentence).filter(({ start }) => start !== word.start);
  const taken = others.map((mention) => sentence.nameOf(mention));
  const prefix = variablePrefix(sentence);
  return (await conceptOptions(typing, edge)).map((option) => {
    const used = new Set(taken);
    const variable = freshVariable(prefix, option.concept, used);
    const name = option.name && { variable: freshVariable(prefix, 'name', used), words: option.name };
    const parts = name?.words.map((part, at) => ` :op${at + 1} ${quote(part)}`).join('');
    const head = `${open}${variable} / ${option.concept}${name ? ` :name (${name.variable} / name${parts})` : ''}`;
    return item(typing, option, [head, close], [variable, ...(name ? [name.variable] : [])]);
  });
}

async function concepts(typing: Typing, node: Node): Promise<Completion[]> {
  const space = typing.before.length === typing.word.start ? ' ' : '';
  const unlisted = node.variable && !typing.sentence.alignments.has(node.variable) ? [node.variable] : [];
  const options = (await conceptOptions(typing, node.parent, node)).filter(({ name }) => !name);
  const isSameLemma = ({ concept }: ConceptOption): number => Number(lemmaOf(concept) === lemmaOf(node.concept));
  return options
    .sort((a, b) => isSameLemma(b) - isSameLemma(a))
    .map((option) => item(typing, option, [space + option.concept, ''], unlisted));
}

/** The first of the variables gets the option's words. */
function item(
  { sentence, word, typed }: Typing,
  option: ConceptOption,
  text: [string, string],
  variables: string[],
): Completion {
  const { concept, name, words = [], description, documentation } = option;
  const lines = variables.map((variable, at) => [variable, at ? [] : words] as const);
  const canAlign = (sentence.syntax.sections.alignment?.start ?? -1) > word.end;
  const spelt = words.map((position) => sentence.words[position]).join(' ');
  return {
    label: name ? `${concept} ${quote(name.join(' '))}` : concept,
    kind: words.length ? 'word' : 'concept',
    description,
    documentation,
    // Editors rank by how early the typed letters come, which must be the same for all the senses of a word.
    filter:
      name || (typed && spelt.toLowerCase().startsWith(typed.toLowerCase()))
        ? `${spelt} ${concept}`
        : `${concept} ${spelt}`.trim(),
    text,
    otherEdits: canAlign ? alignNodes(sentence, lines) : [],
  };
}
