import { CONCEPTS, ROLESETS } from './concepts';
import type { Concept, Dialect, Role, Roleset } from './entries';
import type { Frames } from './frames';
import type { Project } from './project-schema';
import { builtInRole, isFamily, ROLES } from './roles';

const BOTH: Dialect[] = ['amr', 'umr'];

/** The built-in vocabulary, with a project's own additions and the frames of its language. */
export class Vocabulary {
  private readonly ownRoles = new Map<string, Role>();
  private readonly allConcepts = new Map(CONCEPTS);
  private readonly ownRolesets = new Map(ROLESETS);

  constructor(
    project: Project = {},
    readonly frames?: Frames,
  ) {
    for (const [name, own] of Object.entries(project.roles ?? {})) this.ownRoles.set(name, projectRole(name, own));
    for (const [name, { meaning, roles = [] }] of Object.entries(project.concepts ?? {})) {
      this.allConcepts.set(name, { name, meaning, roles, kind: 'basic', dialects: BOTH });
    }
    for (const [name, own] of Object.entries(project.rolesets ?? {})) {
      this.ownRolesets.set(name, { ...own, name, dialects: BOTH });
    }
  }

  /** The entry of a role of either dialect. Turn an inverse round first. */
  role(name: string): Role | undefined {
    return this.ownRoles.get(name) ?? builtInRole(name);
  }

  /** The roles that can be written as they are named, so not families such as `:opN`. */
  roles(dialect: Dialect): Role[] {
    const all = new Map([...ROLES, ...this.ownRoles]);
    return [...all.values()].filter((role) => role.dialects.includes(dialect) && !isFamily(role.name));
  }

  concept(name: string): Concept | undefined {
    return this.allConcepts.get(name);
  }

  concepts(dialect: Dialect): Concept[] {
    return [...this.allConcepts.values()].filter((concept) => concept.dialects.includes(dialect));
  }

  roleset(name: string): Roleset | undefined {
    return this.ownRolesets.get(name) ?? this.frames?.roleset(name);
  }

  /** The built-in rolesets and the project's own; those of the frame files are in `frames`. */
  rolesets(dialect: Dialect): Roleset[] {
    return [...this.ownRolesets.values()].filter((roleset) => roleset.dialects.includes(dialect));
  }

  /** The rolesets of a lemma or of an alias: `decision` gives `decide-01`. */
  senses(lemma: string): Roleset[] {
    const own = [...this.ownRolesets.values()].filter(({ name }) => name.replace(/-\d+$/, '') === lemma);
    const framed = this.frames?.senses(lemma).filter(({ name }) => !this.ownRolesets.has(name)) ?? [];
    return [...framed, ...own];
  }
}

function projectRole(name: string, own: NonNullable<Project['roles']>[string]): Role {
  const builtIn = builtInRole(name);
  const values = own.values ? { ...builtIn?.values, ...own.values } : builtIn?.values;
  const takes = own.takes ?? builtIn?.takes ?? (values ? 'constant' : 'either');
  return { kind: 'modifier', example: '', ...builtIn, ...own, name, dialects: BOTH, takes, values, strict: undefined };
}
