import table from '../../../../../rules/drafting.json';
import { namesByItem } from '../../../text/tables';
import type { DraftingRules } from './rules-schema';

const RULES: DraftingRules = table;

export const { prepositions: PREPOSITIONS, quantifiers: QUANTIFIERS } = RULES;
export const OPENERS = namesByItem(RULES.openers);
export const ROLE_OF_MODIFIER = namesByItem(RULES.modifiers);
