import type { Node } from '../../graph/sentence';
import type { Cursor } from '../cursor';
import { nodeLabel, wordsOf } from '../labels';
import { Refusal } from '../../text/refusal';
import type { Choice, Ui } from '../ui';
import { rolesFor } from '../completion/roles';

export function nodeChoices({ sentence }: Cursor, nodes: readonly Node[]): Choice<Node>[] {
  return nodes.map((node) => ({
    value: node,
    label: nodeLabel(node),
    description: [node.parent && `${node.parent.role} of ${node.parent.source.concept}`, wordsOf(sentence, node)]
      .filter(Boolean)
      .join(' · '),
  }));
}

export async function askForRole(
  cursor: Cursor,
  ui: Ui,
  title: string,
  parent: Pick<Node, 'concept' | 'edges'>,
): Promise<string> {
  const roles = rolesFor(cursor, parent).map(({ role, meaning }) => ({ label: role, description: meaning }));
  const role = (await ui.ask(title, roles)).trim().replace(/^:?/, ':');
  if (!/^:[A-Za-z][A-Za-z\d-]*$/.test(role))
    throw new Refusal('A role is a colon followed by letters, digits and hyphens.');
  return role;
}

export async function askForConcept(
  ui: Ui,
  title: string,
  known: readonly { name: string; meaning: string }[],
): Promise<string> {
  const suggestions = known.map(({ name, meaning }) => ({ label: name, description: meaning }));
  const concept = (await ui.ask(title, suggestions)).trim().normalize().replace(/\s+/g, '-');
  if (!/^[^()/:"#~]+$/.test(concept)) throw new Refusal('A concept has no brackets, slashes, colons or quotes.');
  return concept;
}
